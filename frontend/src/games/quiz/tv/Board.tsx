import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { Column, Slot } from "../quiz.gen";
import styles from "./Board.module.css";
import { BoardTile } from "./BoardTile";
import { slotKey } from "./opening";
import { RedString } from "./RedString";

/** For a laptop that is itself the TV. */
export interface Picking {
  /** The tile that the keyboard is on. */
  cursor?: Slot;
  /** Makes the unplayed tiles buttons. */
  onPick?(slot: Slot): void;
}

interface Props extends Picking {
  grid: Column[];
  currency: string;
  /** Fades it out from behind a clue, and then calls `onLeft`. */
  leaving: boolean;
  onLeft(): void;
}

/** The round's categories and clues. A row that no category fills is left out, and any other gap stays open. */
export function Board({ grid, currency, cursor, onPick, leaving, onLeft }: Props) {
  const rows = rowsOf(grid);
  return (
    <section
      class={classes(styles.board, surfaces.ground, surfaces.marquee, leaving ? styles.leaving : motion.fade)}
      style={{ "--rows": rows.length, "--columns": grid.length }}
      aria-label="Board"
      aria-hidden={leaving}
      onAnimationEnd={({ target, currentTarget }) => leaving && target === currentTarget && onLeft()}
    >
      <div class={styles.grid}>
        <RedString grid={grid} rows={rows} />
        {grid.map(({ title, tiles }) => (
          <div key={tiles[0]?.slot.column} class={styles.column}>
            <div class={classes(styles.category, surfaces.card)}>
              <Fit as="h2" class={styles.title}>
                {title}
              </Fit>
            </div>
            <ul class={styles.tiles} aria-label={title}>
              {tiles.map((tile) => (
                <li
                  key={tile.slot.row}
                  style={{ gridRowStart: `${rows.indexOf(tile.slot.row) + 1}` }}
                  data-slot={slotKey(tile.slot)}
                >
                  <BoardTile
                    tile={tile}
                    category={title}
                    currency={currency}
                    pointedAt={cursor?.column === tile.slot.column && cursor.row === tile.slot.row}
                    onPick={onPick}
                  />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

function rowsOf(grid: Column[]): number[] {
  const rows = new Set<number>();
  for (const { tiles } of grid) {
    for (const { slot } of tiles) rows.add(slot.row);
  }
  return Array.from(rows).sort((a, b) => a - b);
}
