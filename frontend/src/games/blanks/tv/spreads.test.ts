import { expect, test } from "vitest";
import { spreadsOf } from "./spreads";

const entries = (count, cards, letters) => Array(count).fill({ cards: Array(cards).fill("a".repeat(letters)) });

test("a full table of ordinary entries is shown at once, and long ones in turn", () => {
  const sizes = (all) => spreadsOf(all).map((spread) => spread.length);
  expect(sizes(entries(11, 2, 40))).toEqual([11]);
  expect(sizes(entries(11, 1, 200))).toEqual([6, 5]);
  expect(sizes(entries(3, 8, 200))).toEqual([1, 1, 1]);
});

test("every entry is in one spread, under its number", () => {
  for (let count = 1; count <= 11; count++) {
    for (let cards = 1; cards <= 8; cards++) {
      const numbers = spreadsOf(entries(count, cards, 150)).flatMap((spread) => spread.map(({ number }) => number));
      expect(numbers).toEqual(Array.from({ length: count }, (_, at) => at + 1));
    }
  }
});
