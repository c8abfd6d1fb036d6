import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Scroller.module.css";

interface Props {
  label: string;
  class?: string;
  children: ComponentChildren;
}

export function Scroller({ label, class: extra, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can reach.
    <section class={classes(styles.scroller, extra)} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
