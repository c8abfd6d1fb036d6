import { useCountdown } from "../connection/time";
import { classes } from "../ui/classes";
import { Lamps } from "../ui/Lamps";
import styles from "./Clock.module.css";

interface Props {
  timer: { starts: number; ends: number };
  lamps?: boolean;
}

/** The lamps and the seconds that are left. */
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
        ) : (
          <>
            <b class={classes(left > 99 && styles.hundreds)}>{left}</b> sec
          </>
        )}
      </p>
    </div>
  );
}
