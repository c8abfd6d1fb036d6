import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { Face, Spotlight } from "../quiz.gen";
import styles from "./FinalReveal.module.css";
import { Score } from "./Score";
import { Verdict } from "./Verdict";

interface Props {
  question: Face;
  answer?: Face;
  spotlight: Spotlight;
  currency: string;
}

/** One finalist in the spotlight: first what they wrote, then what it won or cost. */
export function FinalReveal({ question, answer, spotlight, currency }: Props) {
  const { seat, name, score, text, hidden, ruling } = spotlight;
  const rightAnswer = answer && wordsOf(answer);
  return (
    <>
      <Fit as="p" class={styles.question}>
        {wordsOf(question)} {rightAnswer && <b>Answer: {rightAnswer}</b>}
      </Fit>
      <section key={seat} aria-label="Spotlight">
        <div class={classes(styles.finalist, motion.rise)}>
          <Portrait of={spotlight} size={330} class={styles.portrait} />
          <Fit as="h2" class={styles.name}>
            {name}
          </Fit>
          <Score amount={score} currency={currency} class={styles.score} />
        </div>
        <div class={classes(styles.card, motion.pop)}>
          <Fit as="p" class={text ? styles.written : styles.blank}>
            {text || (hidden ? "Hidden by the host" : "No answer")}
          </Fit>
        </div>
        <div class={styles.verdict}>{ruling && <Verdict ruling={ruling} currency={currency} />}</div>
      </section>
    </>
  );
}

/** A reminder has no room for media, only for what is said about them. */
function wordsOf({ text, topCaption, bottomCaption }: Face): string {
  return [text, topCaption, bottomCaption].filter(Boolean).join(" ");
}
