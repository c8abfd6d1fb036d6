import { expect, test } from "vitest";
import { latestTheory, mishapOf } from "./news";

const turn = { what: "turn" };
const suggested = { what: "suggested", theory: {}, other: "bo" };
const shown = { what: "shown", answers: 1 };
const timedOut = { what: "timedOut" };

test("a suggestion stays up with its answer, until there is another", () => {
  expect(latestTheory({ log: [turn] })).toBeUndefined();
  expect(latestTheory({ log: [turn, suggested] })).toMatchObject({ number: 1, answer: undefined, thisTurn: true });
  expect(latestTheory({ log: [turn, suggested, shown, turn] })).toMatchObject({ answer: shown, thisTurn: false });
  expect(latestTheory({ log: [turn, suggested, shown, turn, suggested] })).toMatchObject({
    number: 4,
    answer: undefined,
  });
});

test("a time-out is news until somebody makes a move", () => {
  expect(mishapOf({ log: [turn, timedOut, turn] })).toBe(timedOut);
  expect(mishapOf({ log: [turn, suggested, timedOut, { ...shown, byLot: true }] })).toBe(timedOut);
  expect(mishapOf({ log: [turn, timedOut, turn, { what: "moved" }] })).toBeUndefined();
});
