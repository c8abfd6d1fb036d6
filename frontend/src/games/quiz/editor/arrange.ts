import type { Board, Category, Clue } from "../quiz.gen";
import { categoryAt, clueAt, headingAt, isWritten, type Place, placesOf, putClue, sizeOf } from "./places";

/** A clue, or a whole category, away from its board. */
export type Piece = { clue: Clue } | { heading: Omit<Category, "clues">; clues: Clue[] };

function rowsOf(board: Board, place: Place): Place[] {
  return Array.from({ length: sizeOf(board, place.round).rows }, (_, row) => ({ ...place, row: row + 1 }));
}

export function pieceAt(board: Board, place: Place): Piece {
  if (place.row > 0) return { clue: clueAt(board, place) };
  const { title, description, buzzerMode } = headingAt(board, place);
  const heading = { title, description, buzzerMode, twoPart: categoryAt(board, place)?.twoPart };
  return { heading, clues: rowsOf(board, place).map((row) => clueAt(board, row)) };
}

/** A clue that is put on a heading goes to its first row. A value stays with its place, as a row's would. */
export function putPiece(board: Board, place: Place, piece: Piece): void {
  const put = (at: Place, clue: Clue = {}) =>
    putClue(board, at, { ...clue, customValue: clueAt(board, at).customValue });
  if ("clue" in piece) {
    put({ ...place, row: place.row || 1 }, piece.clue);
    return;
  }
  const blank = { title: undefined, description: undefined, buzzerMode: undefined, twoPart: undefined };
  Object.assign(headingAt(board, place), blank, piece.heading);
  for (const at of rowsOf(board, place)) put(at, piece.clues[at.row - 1]);
}

export function clear(board: Board, place: Place): void {
  putPiece(board, place, place.row > 0 ? { clue: {} } : { heading: {}, clues: [] });
}

/** Whether what is at one place can be moved to the other whole. A Final has no room for a category's five clues. */
export function canMove(board: Board, from: Place, to: Place): boolean {
  if (from.row > 0) return to.row > 0;
  return sizeOf(board, from.round).rows === sizeOf(board, to.round).rows;
}

/** Swaps two clues. A category is moved along its round, or swapped with one in another. */
export function move(board: Board, from: Place, to: Place): void {
  const swap = (a: Place, b: Place) => {
    const [first, second] = [pieceAt(board, a), pieceAt(board, b)];
    putPiece(board, a, second);
    putPiece(board, b, first);
  };
  if (from.row > 0 || from.round !== to.round) {
    swap(from, from.row > 0 ? to : { ...to, row: 0 });
    return;
  }
  const step = Math.sign(to.column - from.column);
  for (let { column } = from; column !== to.column; column += step) {
    swap({ ...from, column }, { ...from, column: column + step });
  }
}

/**
 * Hides one wager clue in the first round and two in a later one, in place of any that it had: in different categories,
 * and below the top row if it can. It returns how many it hid.
 */
export function scatterWagers(board: Board, round: number, random: () => number): number {
  const clues = placesOf(board, round).filter((place) => place.row > 0);
  for (const place of clues) clueAt(board, place).wager = undefined;
  let free = clues.filter((place) => {
    const { question, ballpark, everyone } = clueAt(board, place);
    return isWritten(question) && ballpark === undefined && !everyone && !categoryAt(board, place)?.twoPart;
  });
  let hidden = 0;
  for (; hidden < Math.min(round, 2); hidden++) {
    const lower = free.filter((place) => place.row > 1);
    const choice = lower.length > 0 ? lower : free;
    const chosen = choice[Math.floor(random() * choice.length)];
    if (!chosen) break;
    clueAt(board, chosen).wager = true;
    free = free.filter((place) => place.column !== chosen.column);
  }
  return hidden;
}
