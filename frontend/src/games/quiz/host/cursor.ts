import type { Column, Slot } from "../quiz.gen";
import { sameSlot } from "./slots";

export type Direction = "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown";

function unplayed(grid: Column[]): Slot[] {
  return grid.flatMap((column) => column.tiles.filter((tile) => !tile.played).map((tile) => tile.slot));
}

function nearest(slots: Slot[], to: Slot): Slot | undefined {
  // Columns weigh most, since a picker tends to stay in a category; and of two rows as near, the lower one wins.
  const distance = (slot: Slot) => 10 * Math.abs(slot.column - to.column) + Math.abs(slot.row - to.row - 0.1);
  return [...slots].sort((a, b) => distance(a) - distance(b))[0];
}

/** Where the keyboard's cursor rests: where it was left, or on the nearest clue that can still be picked. */
export function settle(grid: Column[], left: Slot | undefined): Slot | undefined {
  const slots = unplayed(grid);
  if (left?.round !== slots[0]?.round || !left) return slots[0];
  return slots.find((slot) => sameSlot(slot, left)) ?? nearest(slots, left);
}

/** The next clue that can be picked in a direction. At the edge, the cursor stays. */
export function move(grid: Column[], from: Slot, direction: Direction): Slot {
  const beyond = {
    ArrowLeft: (slot: Slot) => slot.column < from.column,
    ArrowRight: (slot: Slot) => slot.column > from.column,
    ArrowUp: (slot: Slot) => slot.column === from.column && slot.row < from.row,
    ArrowDown: (slot: Slot) => slot.column === from.column && slot.row > from.row,
  };
  return nearest(unplayed(grid).filter(beyond[direction]), from) ?? from;
}
