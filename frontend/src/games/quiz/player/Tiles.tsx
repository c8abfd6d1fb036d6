import { Check } from "lucide-preact";
import { money } from "../../../ui/words";
import type { PickColumn, Slot } from "../quiz.gen";
import styles from "./Tiles.module.css";

interface Props {
  heading: string;
  grid: PickColumn[];
  currency: string;
  onChoose(slot: Slot): void;
}

/** The board on its side, a category to a row, since six titles do not fit across a phone. */
export function Tiles({ heading, grid, currency, onChoose }: Props) {
  return (
    <section class={styles.board}>
      <h1>{heading}</h1>
      {grid.map(({ title, round, column, values, played = [] }) => (
        <div key={column} class={styles.category}>
          <h2>{title}</h2>
          <div class={styles.tiles}>
            {tilesOf(values).map(({ row, value }) => (
              <button
                key={row}
                type="button"
                disabled={played.includes(row)}
                aria-label={`${title} for ${money(value, currency)}`}
                onClick={() => onChoose({ round, column, row })}
              >
                {played.includes(row) ? <Check /> : money(value, currency)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function tilesOf(values: number[]) {
  return values.map((value, row) => ({ row, value })).filter(({ value }) => value !== 0);
}
