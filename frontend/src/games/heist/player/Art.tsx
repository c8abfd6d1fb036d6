import { Picture } from "../art/Picture";
import type { TVView } from "../heist.gen";

/** The picture of a card that is known by its number. */
export function Art({ tv, card, class: extra }: { tv: TVView; card: number; class?: string }) {
  const face = tv.cards[card];
  return face ? <Picture face={face} card={card} class={extra} /> : null;
}
