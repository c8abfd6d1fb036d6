import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { Passage } from "../../../tv/Passage";
import surfaces from "../../../tv/surfaces.module.css";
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
  /** In a game without phones. */
  onPaper?: boolean;
}

/** One finalist in the spotlight: first what they wrote, then what it won or cost. */
export function FinalReveal({ question, answer, spotlight, currency, onPaper }: Props) {
  const { seat, name, score, text, hidden, ruling } = spotlight;
  const rightAnswer = answer && wordsOf(answer);
  return (
    <div class={classes(styles.reveal, surfaces.ground, surfaces.marquee)}>
      <div class={classes(styles.reminder, surfaces.plaque)}>
        <Passage text={wordsOf(question)} class={styles.question} />
        {rightAnswer && <Passage text={`Answer: ${rightAnswer}`} class={styles.answer} />}
      </div>
      <section key={seat} class={styles.spotlight} aria-label="Spotlight">
        <div class={classes(styles.finalist, surfaces.plaque, surfaces.pinned, motion.rise)}>
          <Portrait of={spotlight} class={styles.portrait} />
          <Fit as="h2" class={styles.name}>
            {name}
          </Fit>
          <Score amount={score} currency={currency} class={styles.score} />
        </div>
        <div class={classes(styles.card, surfaces.card, surfaces.taped, motion.pop)}>
          <Fit as="p" class={text ? styles.written : styles.blank}>
            {text || (hidden ? "Hidden by the host" : onPaper ? "What did you write?" : "No answer")}
          </Fit>
          <div class={styles.verdict}>{ruling && <Verdict ruling={ruling} currency={currency} />}</div>
        </div>
      </section>
    </div>
  );
}

/** A reminder has no room for media, only for what is said about them. */
function wordsOf({ text, topCaption, bottomCaption }: Face): string {
  return [text, topCaption, bottomCaption].filter(Boolean).join(" ");
}
