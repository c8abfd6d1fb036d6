import type { ComponentChildren } from "preact";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Face } from "../quiz.gen";
import styles from "./ClueCard.module.css";
import opening from "./opening.module.css";
import { Side } from "./Side";

const longestBrief = 120;

interface Props {
  question: Face;
  answer?: Face;
  /** While the buzzers are open. */
  lit?: boolean;
  /** Shares the card with its sides, and if `spread` is set takes most of it. */
  children?: ComponentChildren;
  spread?: boolean;
}

/** Whether the card is the tall one for media, under which only a small banner fits. */
export function needsRoom(question: Face, answer?: Face): boolean {
  return Boolean(question.medium || answer?.medium);
}

/** The card: a question, and in time its answer. */
export function ClueCard({ question, answer, lit, children, spread }: Props) {
  const pictured = needsRoom(question, answer);
  const layout = pictured || spread ? styles.sideBySide : styles.stacked;
  // A spread has room beside it for one side with media, and not for two.
  const answerOnly = spread && answer?.medium;
  return (
    <section
      class={classes(
        styles.card,
        surfaces.card,
        surfaces.marquee,
        surfaces.taped,
        opening.opening,
        layout,
        spread && styles.spread,
        pictured && styles.pictured,
        answerOnly && styles.answerOnly,
        answer && styles.answered,
        lit && styles.lit,
      )}
      aria-label="Clue"
    >
      {!answerOnly && (
        <div class={classes(styles.question, isLarge(question) && styles.large)}>
          <Side face={question} />
        </div>
      )}
      {answer && (
        <section class={classes(styles.answer, isLarge(answer) && styles.large, motion.pop)} aria-label="Answer">
          <Side face={answer} answer />
        </section>
      )}
      {children && <div class={styles.more}>{children}</div>}
      <span class={opening.face} />
    </section>
  );
}

/** Whether a side deserves more than half of the card. */
function isLarge({ medium, text = "" }: Face): boolean {
  return Boolean(medium) || text.length > longestBrief;
}
