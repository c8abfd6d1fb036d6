import { expect, test } from "vitest";
import { move, settle } from "./cursor";

// Each string is a column from the top: "o" can be picked, and "x" is played.
const board = (...columns) =>
  columns.map((tiles, column) => ({
    title: "",
    tiles: [...tiles].map((tile, row) => ({ slot: at(column, row), value: 1, played: tile === "x" })),
  }));
const at = (column, row, round = 0) => ({ round, column, row });

test("the cursor starts on the first clue of a round", () => {
  expect(settle(board("xoo", "ooo"), undefined)).toEqual(at(0, 1));
  expect(settle(board("ooo", "ooo"), at(1, 2, 1))).toEqual(at(0, 0));
});

test("after a clue it goes on down the category", () => {
  expect(settle(board("ooo", "oxo"), at(1, 1))).toEqual(at(1, 2));
  expect(settle(board("ooo", "xxx"), at(1, 2))).toEqual(at(0, 2));
});

test("arrows jump over played clues and stop at the edge", () => {
  const grid = board("oxo", "xxx", "xoo");
  expect(move(grid, at(0, 0), "ArrowDown")).toEqual(at(0, 2));
  expect(move(grid, at(0, 0), "ArrowRight")).toEqual(at(2, 1));
  expect(move(grid, at(0, 0), "ArrowUp")).toEqual(at(0, 0));
});
