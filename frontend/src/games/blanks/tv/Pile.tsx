import { CardBack } from "../../../tv/CardBack";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import styles from "./Pile.module.css";

/** The round's entries: those that have been turned over show their number, and the rest are all alike. */
export function Pile({ count, turned }: { count: number; turned: number }) {
  return (
    <div class={styles.pile} style={{ "--width": count > 7 ? "46px" : "68px" }} aria-hidden="true">
      {Array.from({ length: count }, (_, at) => at + 1).map((number) =>
        number > turned ? (
          <CardBack key={number} class={classes(styles.card, motion.pop)} />
        ) : (
          <b key={number} class={classes(styles.card, styles.turned, number === turned && styles.latest)}>
            {number}
          </b>
        ),
      )}
    </div>
  );
}
