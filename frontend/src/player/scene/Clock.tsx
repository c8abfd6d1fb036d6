import { useCountdown } from "../../connection/time";
import { minutes } from "../../ui/words";
import styles from "./Clock.module.css";

const lastSeconds = 20;

/** The time left, as 2:41. It keeps quiet until the end is near. */
export function Clock({ timer }: { timer?: { starts: number; ends: number } }) {
  const left = useCountdown(timer)?.left;
  if (left === undefined) return null;
  return (
    <span class={styles.clock} role="timer" data-urgent={left <= lastSeconds}>
      {minutes(left)}
    </span>
  );
}
