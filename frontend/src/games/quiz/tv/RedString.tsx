import type { Column } from "../quiz.gen";
import styles from "./RedString.module.css";
import { strands } from "./strands";

/** Conspiracy's string, which runs behind the cards from one solved clue to another. */
export function RedString({ grid, rows }: { grid: Column[]; rows: number[] }) {
  const x = (column: number) => `${(100 * column) / grid.length}%`;
  const y = (row: number) => `${(100 * rows.indexOf(row)) / rows.length}%`;
  return (
    <div class={styles.string}>
      <svg aria-hidden="true">
        {strands(grid).map(([from, to]) => (
          <line
            key={[from.column, from.row, to.column, to.row].join()}
            x1={x(from.column)}
            y1={y(from.row)}
            x2={x(to.column)}
            y2={y(to.row)}
          />
        ))}
      </svg>
    </div>
  );
}
