import type { PlayerView } from "../quiz.gen";
import styles from "./Words.module.css";

/** Past this many characters, a clue is set smaller. */
const long = 110;

/** The clue's own words, in a game that shows them on the phones. */
export function Words({ view: { words } }: { view: PlayerView }) {
  if (!words) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long clue.
    <section class={styles.words} data-long={words.length > long} aria-label="The clue" dir="auto" tabIndex={0}>
      {words}
    </section>
  );
}
