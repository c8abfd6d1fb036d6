import { useCountdown } from "../connection/time";
import { classes } from "../ui/classes";
import { Lamps } from "../ui/Lamps";
import { minutes } from "../ui/words";
import styles from "./Clock.module.css";

interface Props {
  timer: { starts: number; ends: number };
  lamps?: boolean;
}

/** The lamps and the time that is left. */
export function Clock({ timer, lamps = true }: Props) {
  const countdown = useCountdown(timer);
  if (!countdown) return null;
  const { left } = countdown;
  return (
    <div class={styles.clock}>
      {lamps && <Lamps countdown={countdown} class={styles.lamps} />}
      <p class={classes(styles.dial, left === 0 && styles.over)} role="timer">
        {left === 0 ? (
          "Time!"
        ) : left > 60 ? (
          <b class={left < 600 ? styles.minutes : styles.tensOfMinutes}>{minutes(left)}</b>
        ) : (
          <>
            <b>{left}</b> sec
          </>
        )}
      </p>
    </div>
  );
}
