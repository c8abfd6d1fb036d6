import { Lock } from "lucide-preact";
import { classes } from "../../../ui/classes";
import styles from "./LockoutRing.module.css";

/** A padlock in a ring that drains over the lockout. The class's font size is its size. */
export function LockoutRing({ millis, class: extra }: { millis: number; class?: string }) {
  return (
    <span class={classes(styles.ring, extra)}>
      <svg class={styles.dial} viewBox="0 0 100 100" aria-hidden="true">
        <circle class={styles.track} cx="50" cy="50" r="45" />
        <circle
          class={styles.left}
          cx="50"
          cy="50"
          r="45"
          pathLength={1}
          style={{ animationDuration: `${millis}ms` }}
        />
      </svg>
      <Lock class={styles.lock} />
    </span>
  );
}
