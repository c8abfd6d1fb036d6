import { Picture } from "../art/Picture";
import type { Face } from "../heist.gen";
import styles from "./Cards.module.css";

/** Some of a theme's cards, side by side. */
export function Cards({ faces, cards }: { faces: Face[]; cards: number[] }) {
  return (
    <ul class={styles.cards}>
      {cards.map((card) => {
        const face = faces[card];
        return (
          face && (
            <li key={card}>
              <Picture face={face} card={card} />
              <span dir="auto">{face.name}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}
