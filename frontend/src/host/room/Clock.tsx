import { useCountdown } from "../../connection/time";
import { Lamps } from "../../ui/Lamps";
import { minutes } from "../../ui/words";
import styles from "./Clock.module.css";

export function Clock({ timer }: { timer: Parameters<typeof useCountdown>[0] }) {
  const countdown = useCountdown(timer);
  if (!countdown) return null;
  const { left } = countdown;
  return (
    <div class={styles.clock} role="timer" data-over={left === 0}>
      <Lamps countdown={countdown} class={styles.lamps} />
      {left > 60 ? minutes(left) : left > 0 ? `${left} s` : "Time!"}
    </div>
  );
}
