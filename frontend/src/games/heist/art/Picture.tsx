import { cardsOf, kindOf } from "../cards";
import type { Face } from "../heist.gen";

const pictures = import.meta.glob<string>("./*.svg", { eager: true, query: "?url", import: "default" });

/** For the cards of a user's own theme. They have no background of their own. */
const standIns = { suspect: "anySuspect", weapon: "anyWeapon", room: "anyRoom" };

interface Props {
  face: Face;
  /** The card's number, which picks the picture of a card whose id has none. */
  card: number;
  class?: string;
}

/** A card's illustration: square for a suspect or a weapon, and 3:2 for a room. Its name is always beside it. */
export function Picture({ face, card, class: extra }: Props) {
  return (
    <img
      class={extra}
      src={pictures[`./${face.id}.svg`] ?? pictures[`./${standIns[kindOf(card)]}.svg`]}
      alt=""
      draggable={false}
      style={{ backgroundColor: tintOf(card) }}
    />
  );
}

/** Spreads the cards of a kind round the colour wheel, every other one darker so that neighbours differ. */
function tintOf(card: number): string {
  const hue = Math.round((360 * card) / cardsOf[kindOf(card)].length) % 360;
  return `hsl(${hue}, 50%, ${card % 2 ? 52 : 68}%)`;
}
