import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import styles from "./Tag.module.css";

export type Tone = "good" | "bad" | "quiet";

/** An icon and a word or two, on the top edge of a player's seat. */
export function Tag({ tone, class: extra, children }: { tone?: Tone; class?: string; children: ComponentChildren }) {
  return <span class={classes(styles.tag, tone && styles[tone], extra)}>{children}</span>;
}
