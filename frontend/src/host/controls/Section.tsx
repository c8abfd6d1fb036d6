import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Section.module.css";

interface Props {
  title: string;
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A titled part of a page or a dialog. */
export function Section({ title, aside, class: extra, children }: Props) {
  return (
    <section class={classes(styles.section, extra)} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <div>{aside}</div>
      </header>
      {children}
    </section>
  );
}
