import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Frame.module.css";

interface Props {
  phase: string;
  class?: string;
  children: ComponentChildren;
}

/** The whole screen of a card game: a top bar, and a scene below it. It sets the tokens that scenes are drawn with. */
export function Frame({ phase, class: extra, children }: Props) {
  return (
    <div class={classes(styles.frame, extra)} data-phase={phase}>
      {children}
    </div>
  );
}
