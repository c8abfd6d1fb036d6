import { expect, test } from "vitest";
import { canMove, move, pieceAt, putPiece, scatterWagers } from "./arrange";
import { targetIn } from "./ballpark";
import { cellsOf, guessBlock, parseCells, putCells } from "./cells";
import { formatTime, parseTime, spanOf, switchForm, withSpan } from "./clips";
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

test("a clue sets aside what cannot be played where it goes", () => {
  const changed = board();
  Object.assign(clueAt(changed, at("1.1.1")), { wager: true });
  putPiece(changed, at("4.1.1"), pieceAt(changed, at("1.1.1")));
  expect(changed.finals[0].clue.wager).toBeUndefined();
  putPiece(changed, at("1.2.2"), pieceAt(changed, at("4.1.1")));
  expect(clueAt(changed, at("1.2.2"))).toEqual({ question: { text: "1.1" }, wager: true });
});

test("a side that changes its kind keeps its words, and has its file again when it changes back", () => {
  const text = switchForm({ medium: "audio", media: "id", start: 2, bottomCaption: "Who?" }, "");
  expect([text.text, text.media]).toEqual(["Who?", undefined]);
  expect(switchForm({ ...text, text: "Whose?" }, "audio")).toMatchObject({
    media: "id",
    start: 2,
    bottomCaption: "Whose?",
  });
});

test("a Ballpark's target is found in its answer", () => {
  expect(["About 8,849 m", "3,5", "It is −40.", "Apollo-11", "none"].map(targetIn)).toEqual([8849, 3.5, -40, 11, 0]);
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
  expect(putCells(board(), at("1.6.5"), cells, "pairs")).toEqual({ leftOver: 1, replaced: 1 });
  const guess = (text) => guessBlock(parseCells(text));
  expect(guess("Clue\tAnswer\nIt hoots\tOwl")).toMatchObject({ filling: "pairs", cells: [["It hoots", "Owl"]] });
  expect(guess("Birds\t200\tIt hoots\tOwl\nBirds\t400\tIt coos\tDove").filling).toBe("list");
  expect(guess("Birds\t\nIt hoots\tOwl").titled).toBe(true);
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
