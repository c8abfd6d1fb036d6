import type { Countdown } from "../../../connection/time";
import { classes } from "../../../ui/classes";
import { Lamps } from "../../../ui/Lamps";
import { minutes } from "../../../ui/words";
import styles from "./Clock.module.css";

/** The time left, in figures and in lamps. The class's font size scales it. */
export function Clock({ countdown, class: extra }: { countdown: Countdown; class?: string }) {
  const { left } = countdown;
  return (
    <div class={classes(styles.clock, extra)} role="timer">
      <p>
        <b>{left > 60 ? minutes(left) : left}</b> {left <= 60 && (left === 1 ? "second " : "seconds ")}left
      </p>
      <Lamps countdown={countdown} class={styles.lamps} />
    </div>
  );
}
