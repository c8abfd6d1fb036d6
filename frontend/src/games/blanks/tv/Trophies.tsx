import { classes } from "../../../ui/classes";
import styles from "./Trophies.module.css";
import { Trophy } from "./Trophy";

/** More than this would be too small to count from across a room. */
const mostInARow = 5;

interface Props {
  count: number;
  target: number;
  /** Gives figures in place of a shelf. */
  brief?: boolean;
  class?: string;
}

/** A player's way to the target: a shelf with a place for each trophy. */
export function Trophies({ count, target, brief, class: extra }: Props) {
  return (
    <span class={classes(styles.shelf, extra)} role="img" aria-label={`${count} of ${target} trophies`}>
      {brief || target > mostInARow ? (
        <>
          <Trophy class={brief ? styles.small : styles.trophy} />
          <b>{count}</b>
          {!brief && `of ${target}`}
        </>
      ) : (
        Array.from({ length: target }, (_, place) => place).map((place) => (
          <Trophy key={place} class={classes(styles.trophy, place >= count && styles.unwon)} />
        ))
      )}
    </span>
  );
}
