import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import type { Face } from "../quiz.gen";
import styles from "./ClueCard.module.css";
import { Side } from "./Side";

interface Props {
  question: Face;
  answer?: Face;
  /** Whether the question's sound or video runs. */
  playing?: boolean;
  /** While the buzzers are open. */
  lit?: boolean;
  /** The point that the card grows from, as a CSS position. */
  origin?: string;
}

/** Whether the card is the tall one for media, under which only a small banner fits. */
export function needsRoom(question: Face, answer?: Face): boolean {
  return Boolean(question.medium || answer?.medium);
}

/** The ivory card: a question, and in time its answer. */
export function ClueCard({ question, answer, playing, lit, origin }: Props) {
  const layout = needsRoom(question, answer) ? styles.sideBySide : styles.stacked;
  return (
    <section
      class={classes(styles.card, layout, answer && styles.answered, lit && styles.lit)}
      style={{ transformOrigin: origin }}
      aria-label="Clue"
    >
      <div class={classes(styles.question, question.medium && styles.media)}>
        <Side face={question} playing={Boolean(playing && !answer)} />
      </div>
      {answer && (
        <section class={classes(styles.answer, answer.medium && styles.media, motion.rise)} aria-label="Answer">
          <Side face={answer} playing />
        </section>
      )}
    </section>
  );
}
