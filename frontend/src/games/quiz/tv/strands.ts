import type { Column } from "../quiz.gen";

/** A solved clue: its column's place on the screen, its row, and who won it. */
interface Pin {
  column: number;
  row: number;
  seat: string;
}

/** Ties each solved clue to the nearest one before it, and to the last that the same player won. */
export function strands(grid: Column[]): [Pin, Pin][] {
  const pins: Pin[] = [];
  const ties: [Pin, Pin][] = [];
  grid.forEach(({ tiles }, column) => {
    for (const { slot, winner } of tiles) {
      if (!winner) continue;
      const pin = { column, row: slot.row, seat: winner.seat };
      const distance = (other: Pin) => Math.hypot(other.column - pin.column, other.row - pin.row);
      const nearest = pins.slice().sort((a, b) => distance(a) - distance(b))[0];
      const theirLast = pins.filter(({ seat }) => seat === pin.seat).pop();
      if (nearest) ties.push([nearest, pin]);
      if (theirLast && theirLast !== nearest) ties.push([theirLast, pin]);
      pins.push(pin);
    }
  });
  return ties;
}
