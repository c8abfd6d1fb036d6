import { classes } from "../ui/classes";
import styles from "./CardBack.module.css";

/** A card that lies face down, with a mark on its seal. The class gives its size, and its font size the pattern's. */
export function CardBack({ mark, class: extra }: { mark?: string | number; class?: string }) {
  return (
    <span class={classes(styles.back, extra)} aria-hidden="true">
      <b class={styles.seal}>{mark}</b>
    </span>
  );
}
