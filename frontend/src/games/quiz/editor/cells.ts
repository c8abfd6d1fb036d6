import type { Board } from "../quiz.gen";
import type { Piece } from "./arrange";
import { clueAt, editSide, headingAt, type Place, type SideName, sizeOf, withWords, wordsOf } from "./places";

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

const columnName = /^(clues?|questions?|answers?|responses?|q|a)$/i;

/** What a block seems to hold. A first row that only names its columns is left out. */
export function guessBlock(block: string[][]) {
  const width = block.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [first = [], second = []] = block;
  const named = block.length > 1 && first.every((text) => columnName.test(text));
  const inPairs = named || (width % 2 === 0 && first.every((text, n) => n % 2 === 0 || !text));
  const listed = first[0] === second[0] || first.some((text) => /^(category|round|value|points|\$?\d+00)$/i.test(text));
  let filling: Filling | "list" = width > 1 && (inPairs || width === 2 || width === 12) ? "pairs" : "question";
  if (width > 2 && listed) filling = "list";
  const titled = !named && (block.length === 6 || (width > 1 && inPairs) || block.length === 1);
  return { cells: named ? block.slice(1) : block, width, filling, titled };
}

/** Writes a block from a place rightwards and down. It counts the texts that it replaced, and the cells left over. */
export function putCells(board: Board, from: Place, cells: string[][], filling: Filling) {
  const { columns, rows } = sizeOf(board, from.round);
  const counts = { replaced: 0, leftOver: 0 };
  const paired = filling === "pairs";
  for (const [down, line] of cells.entries()) {
    for (const [across, text] of line.entries()) {
      const place = { ...from, column: from.column + (paired ? across >> 1 : across), row: from.row + down };
      const name = paired ? (across % 2 ? "answer" : "question") : filling;
      if (!text) continue;
      if (place.column > columns || place.row > rows || (place.row === 0 && paired && name === "answer")) {
        counts.leftOver++;
        continue;
      }
      const heading = headingAt(board, place);
      const before = place.row > 0 ? wordsOf(clueAt(board, place)[name]) : heading.title;
      if (before && before !== text) counts.replaced++;
      if (place.row > 0) editSide(board, place, name, (side) => withWords(side, text));
      else heading.title = text;
    }
  }
  return counts;
}
