import { cardsOf } from "../cards";
import type { PlayerRow } from "../heist.gen";

const roomsInARow = 3;

/** Where a room lies, counting from 0 at the top left. */
export function placeOf(room: number) {
  const at = cardsOf.room.indexOf(room);
  return { column: at % roomsInARow, row: Math.floor(at / roomsInARow) };
}

/** The way from one room to another, in degrees clockwise from the right. */
export function bearing(from: number, to: number): number {
  const [start, end] = [placeOf(from), placeOf(to)];
  return (Math.atan2(end.row - start.row, end.column - start.column) * 180) / Math.PI;
}

/** The rooms beyond a room's right and lower walls. Over all the rooms, that names each door once. */
export function neighboursOf(room: number) {
  const { column, row } = placeOf(room);
  return {
    east: column < roomsInARow - 1 ? room + 1 : undefined,
    south: row < roomsInARow - 1 ? room + roomsInARow : undefined,
  };
}

/** Where a player stands, in rooms from the top left. A room fills from its right, which keeps its picture clear. */
export function spotOf(player: PlayerRow, players: PlayerRow[]) {
  const company = players.filter(({ room }) => room === player.room);
  const { column, row } = placeOf(player.room ?? 0);
  const step = Math.min(0.25, 0.88 / company.length);
  const first = Math.max(0.29, ((company.length - 1) * step) / 2);
  return { across: column + first - company.indexOf(player) * step, down: row, crowded: company.length > 4 };
}
