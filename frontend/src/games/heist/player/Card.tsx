import { Check } from "lucide-preact";
import { nameOf } from "../cards";
import type { TVView } from "../heist.gen";
import { Art } from "./Art";
import styles from "./Card.module.css";

interface Props {
  tv: TVView;
  card: number;
  /** A word or two across the picture. */
  tag?: string;
  /** Greys the picture. */
  faded?: boolean;
  picked?: boolean;
  /** Makes it a button. */
  onPick?(): void;
}

export function Card({ tv, card, tag, faded, picked = false, onPick }: Props) {
  const face = (
    <>
      <Art tv={tv} card={card} />
      <bdi>{nameOf(tv.cards, card)}</bdi> {tag && <small>{tag}</small>}
      {picked && <Check />}
    </>
  );
  return onPick ? (
    <button type="button" class={styles.card} data-faded={faded} aria-pressed={picked} onClick={onPick}>
      {face}
    </button>
  ) : (
    <div class={styles.card} data-faded={faded}>
      {face}
    </div>
  );
}
