import type { ComponentChildren } from "preact";
import styles from "./Figures.module.css";

/** What a file comes to. Each child is an `li` with its number in a `b`. */
export function Figures({ children }: { children: ComponentChildren }) {
  return (
    <ul class={styles.figures} aria-label="Totals">
      {children}
    </ul>
  );
}
