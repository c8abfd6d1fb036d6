import motion from "../../../tv/motion.module.css";
import { Passage } from "../../../tv/Passage";
import { readingTime } from "../../../tv/pages";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Entry } from "../blanks.gen";
import styles from "./Entries.module.css";
import { spreadsOf } from "./spreads";
import { useTurns } from "./turns";

/** They have all been read out once, and eleven spreads must go round within the turn. */
const longestStay = 15_000;
/** More letters than this, among all the entries, call for a narrower face than the look's. */
const mostInDisplayFace = 600;

/** The entries side by side, numbered in the order of the reveal. */
export function Entries({ entries }: { entries: Entry[] }) {
  const spreads = spreadsOf(entries);
  const spreadAt = (turn: number) => spreads[turn % spreads.length] ?? [];
  const wordsAt = (turn: number) => spreadAt(turn).reduce((words, { text }) => words + text, "");
  const turn = useTurns((turn) => (spreads.length > 1 ? Math.min(longestStay, readingTime(wordsAt(turn))) : undefined));
  const places = spreadAt(0).length;
  const columns = places > 8 ? 3 : places > 3 ? 2 : 1;
  return (
    <div class={styles.spread}>
      <ol
        class={classes(styles.entries, wordsAt(0).length > mostInDisplayFace && styles.dense)}
        style={{ "--columns": columns, "--rows": Math.ceil(places / columns) }}
        aria-label="Entries"
      >
        {spreadAt(turn).map(({ number, text }, at) => (
          <li key={number} class={classes(styles.entry, surfaces.pinned, motion.rise)} style={{ "--turn": at / 6 }}>
            <b class={styles.number}>{number}</b>
            <Passage class={styles.words} text={text} />
          </li>
        ))}
      </ol>
      {spreads.length > 1 && (
        <p class={classes(styles.folio, surfaces.panel)}>
          Page {(turn % spreads.length) + 1} of {spreads.length}
        </p>
      )}
    </div>
  );
}
