import { Check } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { Passage } from "../../../tv/Passage";
import { classes } from "../../../ui/classes";
import { money } from "../../../ui/words";
import type { PartView } from "../quiz.gen";
import styles from "./Parts.module.css";

/** The halves of a two-part clue, each blank until it is won or given up. They go on the card. */
export function Parts({ of: parts, currency, column }: { of: PartView[]; currency: string; column: boolean }) {
  return (
    <ul class={classes(styles.parts, column && styles.column)} aria-label="Parts">
      {parts
        .map((part, place) => ({ ...part, letter: place === 0 ? "A" : "B" }))
        .map(({ letter, label, value, text, winner }) => (
          <li key={letter} class={classes(styles.part, text && styles.shown, text && motion.pop)}>
            <div class={styles.head}>
              <Fit class={styles.label}>
                <bdi>{label ?? `Part ${letter}`}</bdi> · {money(value, currency)}
              </Fit>{" "}
              {winner && (
                <Fit class={styles.winner}>
                  <Check strokeWidth={3} /> <bdi>{winner.name}</bdi>
                </Fit>
              )}
            </div>
            <Passage text={text ?? "?"} class={styles.text} />
          </li>
        ))}
    </ul>
  );
}
