import { nameOf } from "../cards";
import type { TVView } from "../heist.gen";
import { Art } from "./Art";
import styles from "./Chips.module.css";

/** A hand, small enough to stay in sight. */
export function Chips({ tv, cards, label }: { tv: TVView; cards: number[]; label: string }) {
  return (
    <ul class={styles.chips} aria-label={label}>
      {cards.map((card) => (
        <li key={card}>
          <Art tv={tv} card={card} />
          <bdi>{nameOf(tv.cards, card)}</bdi>
        </li>
      ))}
    </ul>
  );
}
