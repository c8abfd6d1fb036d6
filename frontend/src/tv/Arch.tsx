import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import styles from "./Arch.module.css";

/** The tall ivory doorway on the left of the screens that let someone in. */
export function Arch({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  return <section class={classes(styles.arch, extra)}>{children}</section>;
}
