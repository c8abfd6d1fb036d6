import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import styles from "./Button.module.css";

interface Props {
  type?: "button" | "submit";
  /** An outline, for whatever is not the screen's one big action. */
  quiet?: boolean;
  disabled?: boolean;
  onClick?(): void;
  children: ComponentChildren;
}

export function Button({ type = "button", quiet, ...rest }: Props) {
  return <button type={type} class={classes(styles.button, quiet ? styles.quiet : styles.brass)} {...rest} />;
}
