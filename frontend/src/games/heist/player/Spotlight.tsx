import type { ComponentChildren } from "preact";
import { Note } from "./Note";
import styles from "./Spotlight.module.css";

/** Cards that have the screen to themselves. */
export function Spotlight({ caption, children }: { caption?: string; children: ComponentChildren }) {
  return (
    <div class={styles.spotlight}>
      {children}
      {caption && <Note>{caption}</Note>}
    </div>
  );
}
