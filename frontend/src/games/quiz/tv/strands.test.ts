import { expect, test } from "vitest";
import { strands } from "./strands";

/** A column a string, a row a letter: whoever won that clue, or a dot. */
function ties(...columns: string[]) {
  const grid = columns.map((winners, column) => ({
    title: "",
    tiles: Array.from(winners, (seat, row) => ({
      slot: { round: 0, column, row },
      value: 200,
      winner: seat === "." ? undefined : { seat, name: seat, portrait: "fox" },
    })),
  }));
  return strands(grid).map((ends) => ends.map(({ column, row }) => `${column}${row}`).join("-"));
}

test("one solved clue has nothing to be tied to", () => {
  expect(ties("a.", "..")).toEqual([]);
});

test("a solved clue is tied to its nearest neighbour, and to its winner's last", () => {
  expect(ties("a.b", "..a")).toEqual(["00-02", "02-12", "00-12"]);
});
