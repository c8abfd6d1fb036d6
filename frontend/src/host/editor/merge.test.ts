import { expect, test } from "vitest";
import { merge } from "./merge";

const base = { name: "Quiz", clues: [{ text: "a" }, {}] };

test("edits in different places are joined", () => {
  const mine = { name: "Pub", clues: [{ text: "a" }, { text: "b" }] };
  const theirs = { name: "Quiz", clues: [{}, { wager: true }] };
  expect(merge(base, mine, theirs)).toEqual({ name: "Pub", clues: [{}, { text: "b", wager: true }] });
});

test("edits in one place are not", () => {
  const edited = (clue) => ({ ...base, clues: [clue, {}] });
  expect(merge(base, edited({ text: "mine" }), edited({ text: "theirs" }))).toBeUndefined();
  expect(merge(base, edited({ text: "mine" }), edited({}))).toBeUndefined();
});
