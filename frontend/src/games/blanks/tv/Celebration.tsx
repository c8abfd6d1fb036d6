import { Confetti } from "../../../tv/Confetti";
import styles from "./Celebration.module.css";

/** Confetti over the champion, and clear of the sentences. */
export function Celebration() {
  return (
    <div class={styles.celebration}>
      <Confetti />
    </div>
  );
}
