import { expect, test } from "vitest";
import { lastStop, quickAmounts, splitAt, sum, withDigits, withoutLastDigit } from "./amounts";

const range = { low: 5, high: 7800 };

test("digits are added on the right", () => {
  expect(withDigits(34, "00", range)).toBe(3400);
  expect(withDigits(0, "007", range)).toBe(7);
});

test("one erase mends an amount that was typed too high", () => {
  const amount = withDigits(3400, "9999", range);
  expect(amount).toBe(34009);
  expect(withoutLastDigit(amount)).toBe(3400);
});

test("quick amounts are whole, and within the range", () => {
  const amounts = (low: number, high: number) => quickAmounts({ low, high }, high).map(({ amount }) => amount);
  expect(amounts(0, 1001)).toEqual([0, 500, 1001]);
  expect(amounts(5, 6)).toEqual([5, 5, 6]);
});

test("someone who may wager more than they have is not told that it is half, or all", () => {
  expect(quickAmounts({ low: 0, high: 2000 }, 800)).toEqual([
    { label: "Nothing", amount: 0 },
    { label: "My score", amount: 800 },
    { label: "The most", amount: 2000 },
  ]);
});

test.each([1, 3, 20, 999, 1_011_200])(
  "every split of %i adds up to it, from all on one to all on the other",
  (total) => {
    const splits = Array.from({ length: lastStop(total) + 1 }, (_, stop) => splitAt(total, stop));
    expect(splits.at(0)).toEqual([total, 0]);
    expect(splits.at(-1)).toEqual([0, total]);
    for (const split of splits) {
      expect(sum(split)).toBe(total);
      expect(split.every(Number.isInteger)).toBe(true);
    }
  },
);
