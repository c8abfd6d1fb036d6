import type { ComponentChildren } from "preact";
import styles from "./Note.module.css";

/** A caption under cards. */
export function Note({ children }: { children: ComponentChildren }) {
  return <p class={styles.note}>{children}</p>;
}
