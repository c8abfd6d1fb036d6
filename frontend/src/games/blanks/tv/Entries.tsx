import motion from "../../../tv/motion.module.css";
import { Passage } from "../../../tv/Passage";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Entry } from "../blanks.gen";
import { capitalised } from "../filling";
import styles from "./Entries.module.css";

/** Every entry at once, numbered in the order of the reveal. */
export function Entries({ entries }: { entries: Entry[] }) {
  const columns = entries.length > 8 ? 3 : entries.length > 3 ? 2 : 1;
  return (
    <ol
      class={styles.entries}
      style={{ "--columns": columns, "--rows": Math.ceil(entries.length / columns) }}
      aria-label="Entries"
    >
      {[...entries.entries()].map(([at, { cards }]) => (
        <li key={at} class={classes(styles.entry, surfaces.pinned, motion.rise)} style={{ "--turn": at / 6 }}>
          <b class={styles.number}>{at + 1}</b>
          <Passage
            class={styles.words}
            text={cards.map((card) => `${cards.length > 1 ? "•\u00a0" : ""}${capitalised(card)}`).join("\n")}
          />
        </li>
      ))}
    </ol>
  );
}
