import type { ComponentProps } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Button.module.css";

interface Props extends Omit<ComponentProps<"button">, "class"> {
  look?: "plain" | "primary" | "danger" | "bare" | "link";
  big?: boolean;
  class?: string;
}

export function Button({ look = "plain", big, class: extra, ...rest }: Props) {
  return <button type="button" class={classes(styles.button, styles[look], big && styles.big, extra)} {...rest} />;
}
