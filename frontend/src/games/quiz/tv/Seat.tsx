import { Check } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { SeatView } from "../quiz.gen";
import { Score } from "./Score";
import styles from "./Seat.module.css";

/** What a contestant is doing: the words over their seat, and the colour that goes with them. */
export interface Tag {
  text: string;
  tone: "plain" | "lit" | "done" | "right" | "wrong" | "out";
}

interface Props {
  seat: SeatView;
  tag?: Tag;
  currency: string;
  /** Shrinks the portrait, to give the score the seat's whole width. */
  compact: boolean;
}

export function Seat({ seat, tag, currency, compact }: Props) {
  const lit = tag?.tone === "lit" || tag?.tone === "right";
  return (
    <li
      class={classes(
        styles.seat,
        surfaces.panel,
        lit && surfaces.lit,
        compact && styles.compact,
        tag && styles[tag.tone],
      )}
    >
      <Portrait of={seat} class={styles.portrait} />
      <Fit class={styles.name}>{seat.name}</Fit> <Score amount={seat.score} currency={currency} class={styles.score} />{" "}
      {tag && (
        <span class={styles.tag}>
          {tag.tone === "done" && <Check strokeWidth={3} />} {tag.text}
        </span>
      )}
    </li>
  );
}
