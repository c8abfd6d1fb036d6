import type { Spot } from "./hunt.gen";
import styles from "./Spotted.module.css";

/** The final's photo, with a ring where the treasure is. */
export function Spotted({ photo, label, spot }: { photo: string; label: string; spot?: Spot }) {
  return (
    <span class={styles.spotted}>
      <img src={photo} alt={label} />
      {spot && <span data-ring style={{ left: `${spot.x}%`, top: `${spot.y}%` }} />}
    </span>
  );
}
