import type { ComponentChildren } from "preact";
import styles from "./Compartment.module.css";

interface Props {
  title: string;
  state: string;
  line: string;
  /** Its button. */
  children?: ComponentChildren;
}

/** One extra in the drawer, and how it stands. */
export function Compartment({ title, state, line, children }: Props) {
  return (
    <section class={styles.compartment} aria-label={title}>
      <div>
        <h2>
          {title} <span>{state}</span>
        </h2>
        <p>{line}</p>
      </div>
      {children}
    </section>
  );
}
