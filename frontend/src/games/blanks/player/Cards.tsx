import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import styles from "./Cards.module.css";

interface Props {
  /** The words of each, by which it decides between two columns and one. */
  words: string[];
  children: ComponentChildren;
}

/** The most characters that half a phone's width holds well. */
const mostInHalf = 90;

/** Cards, laid out on the table. */
export function Cards({ words, children }: Props) {
  const wide = words.some(({ length }) => length > mostInHalf);
  return <ul class={classes(styles.cards, wide && styles.wide)}>{children}</ul>;
}
