import type { ComponentChildren } from "preact";
import styles from "./Choice.module.css";

/** A question and the controls that answer it, from the top down: clear of the keyboard, and of a buzzing thumb. */
export function Choice({ title, line, children }: { title: string; line: string; children: ComponentChildren }) {
  return (
    <section class={styles.choice}>
      <header>
        <h1>{title}</h1>
        <p>{line}</p>
      </header>
      {children}
    </section>
  );
}
