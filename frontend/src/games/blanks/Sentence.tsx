import { classes } from "../../ui/classes";
import type { Question } from "./blanks.gen";
import styles from "./Sentence.module.css";
import { partsOf } from "./filling";

interface Props {
  question: Question;
  /** In the order of the blanks. Those without one stay open. */
  cards?: readonly (string | undefined)[];
  /** The blank that is filled next. */
  current?: number;
  class?: string;
}

/** A question with cards in its blanks, which take the colour `--filled` and carry `data-blank`. */
export function Sentence({ question, cards, current, class: extra }: Props) {
  return (
    <span class={classes(styles.sentence, extra)} dir="auto">
      {partsOf(question, cards).map(({ text, blank, after }) =>
        blank === undefined ? (
          text
        ) : (
          <span
            key={`${blank} ${text}`}
            class={classes(text ? styles.filled : styles.open, after && styles.after)}
            data-blank={text ? "filled" : blank === current ? "current" : "open"}
          >
            {text ? <bdi>{text}</bdi> : <span role="img" aria-label="blank" />}
          </span>
        ),
      )}
    </span>
  );
}
