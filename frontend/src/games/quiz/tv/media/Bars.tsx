import { classes } from "../../../../ui/classes";
import styles from "./Bars.module.css";

const heights = [22, 40, 64, 46, 84, 100, 70, 92, 56, 78, 44, 60, 26];

/** What the room sees of a sound. */
export function Bars({ dancing }: { dancing: boolean }) {
  return (
    <div class={styles.place}>
      <div class={classes(styles.bars, dancing && styles.dancing)} role="img" aria-label="A sound">
        {heights.map((height) => (
          <i key={height} style={{ height: `${height}%`, animationDelay: `${-height * 37}ms` }} />
        ))}
      </div>
    </div>
  );
}
