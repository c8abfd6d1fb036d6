import { Passage } from "../../../tv/Passage";
import { classes } from "../../../ui/classes";
import type { Face } from "../quiz.gen";
import { Media } from "./media/Media";
import styles from "./Side.module.css";

const longestLine = 60;
const longestTwoLines = 150;

/** A question or an answer: words, or media between their captions. */
export function Side({ face, answer }: { face: Face; answer?: boolean }) {
  if (!face.medium) return <Passage text={face.text ?? ""} />;
  return (
    <figure class={styles.figure}>
      {caption(face.topCaption)}
      <div class={styles.media}>
        <Media key={face.url ?? face.youTube} face={face} answer={answer} />
      </div>
      {caption(face.bottomCaption)}
    </figure>
  );
}

function caption(text?: string) {
  if (!text) return null;
  const room = text.length > longestTwoLines ? styles.long : text.length > longestLine && styles.middling;
  return <Passage text={text} class={classes(styles.caption, room)} />;
}
