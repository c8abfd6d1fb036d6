import type { ComponentChildren } from "preact";
import { Logo } from "../ui/Logo";
import styles from "./Welcome.module.css";

/** The house front, above whichever form lets a guest further in. */
export function Welcome({ line, children }: { line: ComponentChildren; children?: ComponentChildren }) {
  return (
    <main class={styles.welcome}>
      <header class={styles.front}>
        <Logo />
        <h1>Come on in</h1>
        <p>{line}</p>
      </header>
      {children}
    </main>
  );
}
