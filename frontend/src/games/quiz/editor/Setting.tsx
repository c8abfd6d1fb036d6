import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import styles from "./Setting.module.css";

/** A name beside its control, or above it. The control has its own name for a screen reader. */
export function Setting({ name, above, children }: { name: string; above?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes(styles.setting, !above && styles.beside)}>
      <b aria-hidden="true">{name}</b>
      {children}
    </div>
  );
}
