import type { Board } from "../quiz.gen";
import type { Piece } from "./arrange";
import { editSide, headingAt, type Place, type SideName, sizeOf, withWords, wordsOf } from "./places";

/** What the columns of a block hold. In pairs, each category has one of clues and one of answers. */
export type Filling = "pairs" | SideName;

/** A cell that is wholly in quotation marks, or else any, and what ends it. */
const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/** Reads cells as a spreadsheet copies them. */
export function parseCells(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of text.replace(/\r\n?/g, "\n").replace(/\n+$/, "").matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === "") break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** A piece as a spreadsheet would take it. A text that it would run as a formula goes behind an apostrophe. */
export function cellsOf(piece: Piece): string {
  const write = (text: string) => {
    const inert = /^[=+@-]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
    return /["\t\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  const rows = ("clue" in piece ? [piece.clue] : piece.clues).map(({ question, answer }) => [
    wordsOf(question),
    wordsOf(answer),
  ]);
  if ("heading" in piece) rows.unshift([piece.heading.title ?? "", ""]);
  return rows.map((row) => row.map(write).join("\t")).join("\n");
}

/** Writes a block from a place rightwards and down, and returns how many of its cells had no room. */
export function putCells(board: Board, from: Place, cells: string[][], filling: Filling): number {
  const { columns, rows } = sizeOf(board, from.round);
  let leftOver = 0;
  cells.forEach((line, down) => {
    line.forEach((text, across) => {
      const paired = filling === "pairs";
      const place = { ...from, column: from.column + (paired ? across >> 1 : across), row: from.row + down };
      const name = paired ? (across % 2 ? "answer" : "question") : filling;
      if (!text) return;
      if (place.column > columns || place.row > rows) leftOver++;
      else if (place.row > 0) editSide(board, place, name, (side) => withWords(side, text));
      else if (!paired || name === "question") headingAt(board, place).title = text;
    });
  });
  return leftOver;
}
