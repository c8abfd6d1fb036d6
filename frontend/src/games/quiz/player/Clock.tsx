import type { Countdown } from "../../../connection/time";
import { classes } from "../../../ui/classes";
import { Lamps } from "../../../ui/Lamps";
import styles from "./Clock.module.css";

/** The seconds left, in figures and in lamps. The class's font size scales it. */
export function Clock({ countdown, class: extra }: { countdown: Countdown; class?: string }) {
  return (
    <div class={classes(styles.clock, extra)} role="timer">
      <p>
        <b>{countdown.left}</b> {countdown.left === 1 ? "second" : "seconds"} left
      </p>
      <Lamps countdown={countdown} class={styles.lamps} />
    </div>
  );
}
