import type { PreviewRound, Warning } from "../quiz.gen";
import styles from "./RoundShape.module.css";
import { sameSlot } from "./slots";

/** A round's categories and values, with the clues that have a warning marked. */
export function RoundShape({ round: { round, clues }, warnings }: { round: PreviewRound; warnings: Warning[] }) {
  const columns = [...new Set(clues.map((clue) => clue.slot?.column))];
  return (
    <figure class={styles.round}>
      <div class={styles.grid}>
        {columns.map((column) => {
          const own = clues.filter((clue) => clue.slot?.column === column);
          return (
            <div key={column}>
              <b dir="auto" title={own[0]?.category}>
                {own[0]?.category}
              </b>
              {own.map(({ slot, value }) => {
                const warned = warnings.some((warning) => sameSlot(warning.slot, slot));
                return (
                  <i key={slot?.row} data-warned={warned} style={{ gridRow: (slot?.row ?? 0) + 2 }}>
                    {warned ? `${value} !` : value}
                  </i>
                );
              })}
            </div>
          );
        })}
      </div>
      <figcaption>Round {round + 1}</figcaption>
    </figure>
  );
}
