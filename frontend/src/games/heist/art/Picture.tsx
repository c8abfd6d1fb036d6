import type { Face } from "../heist.gen";

const pictures = import.meta.glob<string>("./*.svg", { eager: true, query: "?url", import: "default" });

interface Props {
  face: Face;
  /** The card's number, which picks the picture of a card whose id has none. */
  card: number;
  class?: string;
}

/** A card's illustration: square for a suspect or a weapon, and 3:2 for a room. Its name is always beside it. */
export function Picture({ face, class: extra }: Props) {
  return <img class={extra} src={pictures[`./${face.id}.svg`]} alt="" draggable={false} />;
}
