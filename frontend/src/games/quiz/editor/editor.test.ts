import { expect, test } from "vitest";
import { canMove, move, pieceAt, putPiece, scatterWagers } from "./arrange";
import { cellsOf, parseCells, putCells } from "./cells";
import { formatTime, parseTime, spanOf, withSpan } from "./clips";
import { placeOf as at, clueAt, placesOf } from "./places";

function board() {
  const clues = (column) => [1, 2, 3, 4, 5].map((row) => ({ question: { text: `${column}.${row}` } }));
  const round = () => ({ categories: [1, 2, 3, 4, 5, 6].map((n) => ({ title: `${n}`, clues: clues(n) })) });
  return { name: "", rounds: [round(), round(), round()], finals: [{}, {}] };
}

test("a category moves along its round, and each value stays in its place", () => {
  const moved = board();
  clueAt(moved, at("1.1.1")).customValue = 50;
  move(moved, at("1.1.0"), at("1.3.0"));
  expect(moved.rounds[0].categories.map(({ title }) => title).join("")).toBe("231456");
  expect(clueAt(moved, at("1.1.1"))).toMatchObject({ question: { text: "2.1" }, customValue: 50 });
  expect(canMove(moved, at("1.1.0"), at("4.1.0"))).toBe(false);
});

test("a clue leaves behind what cannot be played where it goes", () => {
  const changed = board();
  Object.assign(clueAt(changed, at("1.1.1")), { wager: true });
  putPiece(changed, at("4.1.1"), pieceAt(changed, at("1.1.1")));
  expect(changed.finals[0].clue).toEqual({ question: { text: "1.1" } });
});

test.each([0, 0.3, 0.999])("wagers are scattered over two categories, below the top row (%d)", (lot) => {
  const changed = board();
  clueAt(changed, at("2.4.1")).wager = true;
  changed.rounds[1].categories[0].twoPart = true;
  scatterWagers(changed, 2, () => lot);
  const wagers = placesOf(changed, 2).filter((place) => clueAt(changed, place).wager);
  expect(new Set(wagers.map(({ column }) => column)).size).toBe(2);
  expect(wagers.filter(({ column, row }) => column > 1 && row > 1)).toHaveLength(2);
});

test("cells are read as a spreadsheet copies them, and those without room are counted", () => {
  const cells = parseCells('"Two\r\nlines, ""quoted"""\t"Jaws" was his\t\r\n\tlast\r\n');
  expect(cells).toEqual([
    ['Two\nlines, "quoted"', '"Jaws" was his', ""],
    ["", "last"],
  ]);
  expect(putCells(board(), at("1.6.5"), cells, "pairs")).toBe(1);
  expect(cellsOf({ clue: { question: { text: "=1+1" }, answer: { text: "-40" } } })).toBe("'=1+1\t-40");
});

test("times are read as people and YouTube write them", () => {
  expect(["90", "1:30", "1m30s", "0:01:30", "89,5", "soon", ""].map(parseTime)).toEqual([
    90,
    90,
    90,
    90,
    89.5,
    undefined,
    undefined,
  ]);
  expect([5, 59.96, 61.5].map(formatTime)).toEqual(["0:05", "1:00", "1:01.5"]);
  const side = { medium: "video", link: "https://www.youtube.com/watch?v=abc&t=30s" };
  expect(withSpan(side, { ...spanOf(side), end: 60 }).link).toBe("https://www.youtube.com/watch?v=abc&start=30&end=60");
});
