import { expect, test } from "vitest";
import { counted, interval, listed, minutes, money, ordinal, signed } from "./words";

test("the sign goes before the currency", () => {
  expect([money(-1200, "$"), money(0, "€"), money(1234567, "")]).toEqual(["−$1,200", "€0", "1,234,567"]);
  expect([400, -400, 0].map((amount) => signed(amount, "$"))).toEqual(["+$400", "−$400", "$0"]);
});

test("the teens take th", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 21, 102, 111];
  expect(places.map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th");
});

test("counts and lists read as English", () => {
  expect([0, 1, 2].map((count) => counted(count, "clue"))).toEqual(["0 clues", "1 clue", "2 clues"]);
  expect(listed(["Ada"])).toBe("Ada");
  expect(listed(["Ada", "Bo", "Cy"])).toBe("Ada, Bo and Cy");
  expect(listed(["Ada", "Bo"], 7)).toBe("Ada, Bo and 5 more");
});

test("a second or more is told in seconds", () => {
  expect([999, 1240].map(interval)).toEqual(["999 ms", "1.24 s"]);
});

test("a clock has two digits for its seconds", () => {
  expect([5, 60, 178].map(minutes)).toEqual(["0:05", "1:00", "2:58"]);
});
