import { Check } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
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

export function Seat({ seat, tag, currency }: { seat: SeatView; tag?: Tag; currency: string }) {
  return (
    <li class={classes(styles.seat, tag && styles[tag.tone])}>
      <Portrait of={seat} class={styles.portrait} />
      <div class={styles.words}>
        <Fit class={styles.name}>{seat.name}</Fit>{" "}
        <Score amount={seat.score} currency={currency} class={styles.score} />
      </div>{" "}
      {tag && (
        <span class={styles.tag}>
          {tag.tone === "done" && <Check strokeWidth={3} />} {tag.text}
        </span>
      )}
    </li>
  );
}
