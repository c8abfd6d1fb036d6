import { expect, test } from "vitest";
import { emptyBlanks, withCard, withoutCard } from "./blanks";

const lay = (count: number, ...cards: number[]) =>
  cards.reduce((blanks, card) => withCard(blanks, { card }), emptyBlanks(count));

test("cards fill the blanks in order, and one too many replaces the last", () => {
  expect(lay(3, 7, 0)).toEqual([{ card: 7 }, { card: 0 }, null]);
  expect(lay(2, 7, 0, 4)).toEqual([{ card: 7 }, { card: 4 }]);
});

test("a card that is taken back leaves its blank for the next", () => {
  expect(withCard(withoutCard(lay(3, 7, 0), 7), { card: 4 })).toEqual([{ card: 4 }, { card: 0 }, null]);
});

test("one card never lies in two blanks", () => {
  expect(withCard(lay(2, 7), { card: 7, text: "soup" })).toEqual([{ card: 7, text: "soup" }, null]);
});
