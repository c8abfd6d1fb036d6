import { CardBack } from "../../../tv/CardBack";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import styles from "./Choosing.module.css";

/** The boss's two questions, which only they have seen. */
export function Choosing() {
  return (
    <div class={classes(styles.choosing, motion.rise)}>
      <CardBack mark="?" class={styles.card} />
      <CardBack mark="?" class={styles.card} />
    </div>
  );
}
