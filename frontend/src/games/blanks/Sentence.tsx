import { classes } from "../../ui/classes";
import type { Question } from "./blanks.gen";
import { partsOf } from "./filling";
import styles from "./Sentence.module.css";

interface Props {
  question: Question;
  /** In the order of the blanks. Those without one stay open. */
  cards?: readonly (string | undefined)[];
  /** The blank that is filled next. */
  current?: number;
  /** A shortcut for a thumb: offer the same by a real control too. */
  onTap?(blank: number): void;
  class?: string;
}

/** A question with cards in its blanks, which take the colour `--filled` and carry `data-blank`. */
export function Sentence({ question, cards, current, onTap, class: extra }: Props) {
  return (
    <span class={classes(styles.sentence, extra)} dir="auto">
      {partsOf(question, cards).map(({ text, blank, after }) =>
        blank === undefined ? (
          text
        ) : (
          // biome-ignore lint/a11y: a button would not wrap with the words around it.
          <span
            key={`${blank} ${text}`}
            class={classes(text ? styles.filled : styles.open, after && styles.after)}
            data-blank={text ? "filled" : blank === current ? "current" : "open"}
            data-after={after}
            onClick={onTap && (() => onTap(blank))}
          >
            {text ? <bdi>{text}</bdi> : <span role="img" aria-label="blank" />}
          </span>
        ),
      )}
    </span>
  );
}
