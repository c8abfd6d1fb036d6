import type { ComponentChildren } from "preact";
import styles from "./Section.module.css";

interface Props {
  title: string;
  aside?: string;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Props) {
  return (
    <section class={styles.section} aria-label={title}>
      <h2>
        {title} <small>{aside}</small>
      </h2>
      {children}
    </section>
  );
}
