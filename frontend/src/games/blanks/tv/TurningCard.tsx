import type { ComponentChildren } from "preact";
import { CardBack } from "../../../tv/CardBack";
import styles from "./TurningCard.module.css";

/** Lifts an entry off the pile face down, and turns it over. Every entry takes the same way, and the same time. */
export function TurningCard({ number, children }: { number: number; children: ComponentChildren }) {
  return (
    <div class={styles.turning}>
      <CardBack mark={number} class={styles.back} />
      <div class={styles.face}>{children}</div>
    </div>
  );
}
