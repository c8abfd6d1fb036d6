import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Question } from "../blanks.gen";
import { spoken } from "../filling";
import { Sentence } from "../Sentence";
import styles from "./QuestionCard.module.css";

/** With more letters than this, the words need the room that ornament would take. */
const mostWithOrnament = 320;

interface Props {
  question: Question;
  cards?: string[];
  won?: boolean;
  narrow?: boolean;
  /** Leaves its entrance to whatever holds it. */
  still?: boolean;
}

/** A question, open or filled in, as large as its card allows. */
export function QuestionCard({ question, cards, won, narrow, still }: Props) {
  const dense = spoken(question, cards).length > mostWithOrnament;
  return (
    <div
      class={classes(
        styles.card,
        surfaces.card,
        surfaces.taped,
        narrow && styles.narrow,
        dense && styles.dense,
        won && styles.won,
        !still && motion.rise,
      )}
    >
      <Fit as="h2" class={styles.words}>
        <Sentence question={question} cards={cards} />
      </Fit>
    </div>
  );
}
