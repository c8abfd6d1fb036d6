import type { Countdown } from "../connection/time";
import { classes } from "./classes";
import styles from "./Lamps.module.css";

const mostLamps = 10;

/** A row of arched lamps that go out as time runs down. The class gives its size, and its font size the gaps. */
export function Lamps({ countdown: { left, total }, class: extra }: { countdown: Countdown; class?: string }) {
  const count = Math.min(total, mostLamps);
  const lit = Math.ceil((left * count) / total);
  return (
    <div class={classes(styles.lamps, extra)} aria-hidden="true">
      {Array.from({ length: count }, (_, lamp) => lamp).map((lamp) => (
        <i key={lamp} class={classes(lamp < lit && styles.lit)} />
      ))}
    </div>
  );
}
