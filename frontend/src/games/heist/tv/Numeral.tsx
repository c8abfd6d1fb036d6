import { classes } from "../../../ui/classes";
import type { PlayerRow } from "../heist.gen";
import { numeralOf } from "../numeral";
import styles from "./Numeral.module.css";

interface Props {
  of: PlayerRow;
  table: PlayerRow[];
  class?: string;
}

/** Tells players with the same portrait apart. The class puts it on the portrait's corner. */
export function Numeral({ of, table, class: place }: Props) {
  const numeral = numeralOf(of, table);
  return numeral ? (
    <b class={classes(styles.numeral, place)} aria-hidden="true">
      {numeral}
    </b>
  ) : null;
}
