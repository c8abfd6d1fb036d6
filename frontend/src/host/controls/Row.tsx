import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Row.module.css";

/** Controls side by side. Even ones share the width. */
export function Row({ even, children }: { even?: boolean; children: ComponentChildren }) {
  return <div class={classes(styles.row, even && styles.even)}>{children}</div>;
}
