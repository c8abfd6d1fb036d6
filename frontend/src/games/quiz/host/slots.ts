import type { Slot } from "../quiz.gen";

export function sameSlot(a: Slot | undefined, b: Slot | undefined): boolean {
  return a !== undefined && a.round === b?.round && a.column === b.column && a.row === b.row;
}

export function slotKey({ round, column, row }: Slot): string {
  return `${round}.${column}.${row}`;
}
