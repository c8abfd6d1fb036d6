import { cardsOf } from "../cards";
import type { TVView } from "../heist.gen";
import { Art } from "./Art";
import styles from "./Case.module.css";

/** The theme's question over a line-up of its suspects, and its notice. */
export function Case({ tv }: { tv: TVView }) {
  return (
    <div class={styles.case}>
      <div class={styles.lineUp}>
        {cardsOf.suspect.map((card) => (
          <Art key={card} tv={tv} card={card} />
        ))}
      </div>
      <h2 dir="auto">{tv.question}</h2>
      {tv.notice && <p dir="auto">{tv.notice}</p>}
    </div>
  );
}
