import { useCountdown } from "../../connection/time";
import { Lamps } from "../../ui/Lamps";
import styles from "./Clock.module.css";

export function Clock({ timer }: { timer: Parameters<typeof useCountdown>[0] }) {
  const countdown = useCountdown(timer);
  if (!countdown) return null;
  return (
    <div class={styles.clock} role="timer" data-over={countdown.left === 0}>
      <Lamps countdown={countdown} class={styles.lamps} />
      {countdown.left > 0 ? `${countdown.left} s` : "Time!"}
    </div>
  );
}
