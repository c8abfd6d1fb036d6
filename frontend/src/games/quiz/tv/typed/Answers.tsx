import { Check, X } from "lucide-preact";
import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import { classes } from "../../../../ui/classes";
import type { ShownAnswer } from "../../quiz.gen";
import styles from "./Answers.module.css";
import { Authors } from "./Authors";
import slip from "./slip.module.css";

/** The commonest of the answers that everyone typed. They go on the card. */
export function Answers({ of: answers }: { of: ShownAnswer[] }) {
  return (
    <ol class={styles.answers} aria-label="Commonest answers">
      {answers.map((answer, place) => {
        const Mark = answer.right ? Check : X;
        return (
          <li
            key={`${answer.text} ${answer.right}`}
            class={classes(styles.answer, slip.slip, answer.right && slip.won, motion.pop)}
            style={{ "--turn": 1 + place / 2 }}
          >
            <Fit class={slip.text}>
              <Mark strokeWidth={3} role="img" aria-label={answer.right ? "Right" : "Wrong"} /> <bdi>{answer.text}</bdi>
            </Fit>{" "}
            <Fit class={slip.authors}>
              <Authors of={answer} />
            </Fit>
          </li>
        );
      })}
    </ol>
  );
}
