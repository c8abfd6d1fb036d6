import type { Board, Category, Clue, Final, Finding, Side } from "../quiz.gen";

/** Counted from 1. Row 0 is a category's heading. */
export type Place = Pick<Finding, "round" | "column" | "row">;
export type SideName = "question" | "answer";

export const finalRound = 4;
export const roundNames = ["Round One", "Round Two", "Round Three", "The Final"];

export function placeKey({ round, column, row }: Place): string {
  return `${round}.${column}.${row}`;
}

export function placeOf(key: string): Place {
  const [round = 1, column = 1, row = 0] = key.split(".").map(Number);
  return { round, column, row };
}

export function roundsOf(board: Board): number[] {
  return board.thirdRound ? [1, 2, 3, finalRound] : [1, 2, finalRound];
}

export function sizeOf(board: Board, round: number): { columns: number; rows: number } {
  return round === finalRound ? { columns: board.splitFinal ? 2 : 1, rows: 1 } : { columns: 6, rows: 5 };
}

/** A round's headings and clues, in the order that one writes them: down each column. */
export function placesOf(board: Board, round: number): Place[] {
  const { columns, rows } = sizeOf(board, round);
  return Array.from({ length: columns * (rows + 1) }, (_, n) => ({
    round,
    column: Math.floor(n / (rows + 1)) + 1,
    row: n % (rows + 1),
  }));
}

/** The place that many further on, through the rounds. Past either end there is none. */
export function placeAfter(board: Board, from: Place, steps: number): Place | undefined {
  const all = roundsOf(board).flatMap((round) => placesOf(board, round));
  return all[all.findIndex((place) => placeKey(place) === placeKey(from)) + steps];
}

/** The place itself, or the nearest that is on the board. */
export function within(board: Board, { round, column, row }: Place): Place {
  const shown = roundsOf(board).includes(round) ? round : 2;
  const { columns, rows } = sizeOf(board, shown);
  return { round: shown, column: Math.max(1, Math.min(column, columns)), row: Math.max(0, Math.min(row, rows)) };
}

export function categoryAt(board: Board, { round, column }: Place): Category | undefined {
  return board.rounds[round - 1]?.categories[column - 1];
}

export function headingAt(board: Board, place: Place): Category | Final {
  return categoryAt(board, place) ?? board.finals[place.column - 1] ?? {};
}

export function clueAt(board: Board, place: Place): Clue {
  const category = categoryAt(board, place);
  return (category ? category.clues[place.row - 1] : board.finals[place.column - 1]?.clue) ?? {};
}

/** While the editor is open, a clue keeps what it cannot use where it is, in case it moves on. The server drops that. */
type RoamingClue = Clue & { aside?: Clue };

function unplayableIn(category?: Category): (keyof Clue)[] {
  if (!category) return ["wager", "ballpark", "everyone", "parts", "reveal", "revealSeconds", "focus"];
  return category.twoPart ? ["wager", "ballpark"] : ["parts"];
}

export function putClue(board: Board, place: Place, { aside, ...clue }: RoamingClue): void {
  const category = categoryAt(board, place);
  const put: RoamingClue = { ...clue, ...aside };
  for (const field of unplayableIn(category)) {
    if (put[field] !== undefined) put.aside = { ...put.aside, [field]: put[field] };
    delete put[field];
  }
  if (category) category.clues[place.row - 1] = put;
  else Object.assign(headingAt(board, place), { clue: put });
}

/** Every side of every clue, in rounds that are switched off too. */
export function sidesOf(board: Board): [Place, SideName, Side][] {
  const whole = { ...board, thirdRound: true, splitFinal: true };
  return roundsOf(whole)
    .flatMap((round) => placesOf(whole, round))
    .filter((place) => place.row > 0)
    .flatMap((place) =>
      (["question", "answer"] as const).map((name): [Place, SideName, Side] => [
        place,
        name,
        clueAt(board, place)[name] ?? {},
      ]),
    );
}

export function editClue(board: Board, place: Place, edit: (clue: Clue) => Clue): void {
  const clue = clueAt(board, place);
  putClue(board, place, { ...clue, ...edit(clue) });
}

export function editSide(board: Board, place: Place, name: SideName, edit: (side: Side) => Side): void {
  editClue(board, place, (clue) => ({ [name]: edit(clue[name] ?? {}) }));
}

export function wordsOf(side: Side = {}): string {
  return side.medium ? [side.topCaption, side.bottomCaption].filter(Boolean).join(" ") : (side.text ?? "");
}

/** Puts words where the side shows them: as its text, or under its media. */
export function withWords(side: Side, words: string): Side {
  return side.medium ? { ...side, bottomCaption: words } : { ...side, text: words };
}

export function isWritten(side: Side = {}): boolean {
  return Boolean(wordsOf(side).trim() || side.media || side.link);
}
