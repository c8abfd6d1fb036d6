import { X } from "lucide-preact";
import motion from "../../../tv/motion.module.css";
import { signed } from "../../../ui/words";
import type { Ruling } from "../quiz.gen";
import styles from "./Miss.module.css";

/** A wrong answer, on the card's edge: the banner is already calling the rest to buzz. */
export function Miss({ ruling: { name, amount }, currency }: { ruling: Ruling; currency: string }) {
  return (
    <div class={styles.miss}>
      <p class={motion.pop}>
        <X strokeWidth={3} /> Wrong, <bdi>{name}</bdi> {amount !== 0 && <b>{signed(amount, currency)}</b>}
      </p>
    </div>
  );
}
