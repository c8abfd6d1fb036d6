import type { ComponentChildren } from "preact";
import { Logo } from "../../ui/Logo";
import styles from "./Doormat.module.css";

/** A whole page that says one thing. */
export function Doormat({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class={styles.doormat} data-theme="night">
      <Logo />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
