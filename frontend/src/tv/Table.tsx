import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import surfaces from "./surfaces.module.css";
import styles from "./Table.module.css";

/** The middle of the stage, where the cards are. The class lays it out as a grid. */
export function Table({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  return <div class={classes(styles.table, surfaces.ground, surfaces.marquee, extra)}>{children}</div>;
}
