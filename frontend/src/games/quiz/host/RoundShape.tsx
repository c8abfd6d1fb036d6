import type { PreviewRound, Warning } from "../quiz.gen";
import styles from "./RoundShape.module.css";
import { sameSlot } from "./slots";

interface Props {
  round: PreviewRound;
  warnings: Warning[];
  /** Too small for words on the board: the categories are named below it. */
  small: boolean;
}

/** A round's categories and values, with the clues that have a warning marked. */
export function RoundShape({ round: { round, clues }, warnings, small }: Props) {
  const columns = [...new Set(clues.map((clue) => clue.slot?.column))];
  const categories = [...new Set(clues.map((clue) => clue.category))].join(", ");
  return (
    <figure class={styles.round} data-small={small}>
      <div class={styles.grid}>
        {columns.map((column) => {
          const own = clues.filter((clue) => clue.slot?.column === column);
          return (
            <div key={column}>
              <b dir="auto" title={own[0]?.category}>
                {!small && own[0]?.category}
              </b>
              {own.map(({ slot, value }) => {
                const warned = warnings.some((warning) => sameSlot(warning.slot, slot));
                return (
                  <i key={slot?.row} data-warned={warned} style={{ gridRow: (slot?.row ?? 0) + 2 }}>
                    {warned ? `${small ? "" : value} !` : value}
                  </i>
                );
              })}
            </div>
          );
        })}
      </div>
      <figcaption>
        <b>Round {round + 1}</b>
        {small && ` · ${categories}`}
      </figcaption>
    </figure>
  );
}
