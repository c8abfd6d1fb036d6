import { classes } from "../../../ui/classes";
import { nameOf } from "../cards";
import type { TVView } from "../heist.gen";
import { Art } from "./Art";
import styles from "./Chips.module.css";

interface Props {
  tv: TVView;
  cards: number[];
  label: string;
  class?: string;
}

/** A hand, small enough to stay in sight. */
export function Chips({ tv, cards, label, class: extra }: Props) {
  return (
    <div class={classes(styles.hand, extra)}>
      <ul aria-label={label}>
        {cards.map((card) => (
          <li key={card}>
            <Art tv={tv} card={card} />
            <bdi>{nameOf(tv.cards, card)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
