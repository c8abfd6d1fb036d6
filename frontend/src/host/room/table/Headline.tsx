import type { ComponentProps } from "preact";
import { Clock } from "../Clock";
import styles from "./Headline.module.css";

/** Whom the game waits for, and for how long. */
export function Headline({ timer, children }: ComponentProps<typeof Clock> & { children: string }) {
  return (
    <header class={styles.head}>
      <h2>{children}</h2>
      <Clock timer={timer} />
    </header>
  );
}
