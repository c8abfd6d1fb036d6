import { classes } from "../../../ui/classes";
import styles from "./Doorway.module.css";

/** A gap in a room's wall. Its door swings open for the player who may go through it. */
export function Doorway({ wall, open }: { wall: "east" | "south"; open: boolean }) {
  return <i class={classes(styles.doorway, styles[wall], open && styles.open)} />;
}
