import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import styles from "./Arch.module.css";
import surfaces from "./surfaces.module.css";

/** The tall doorway on the left of the screens that let someone in. */
export function Arch({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  return <section class={classes(styles.arch, surfaces.card, surfaces.taped, extra)}>{children}</section>;
}
