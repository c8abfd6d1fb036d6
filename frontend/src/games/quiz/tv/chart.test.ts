import { expect, test } from "vitest";
import { abbreviated, gridlines, spread } from "./chart";

test.each([
  { scores: [0, 800, 11200], lines: [0, 5000, 10000, 15000] },
  { scores: [0, -200, 600], lines: [-200, 0, 200, 400, 600] },
  { scores: [0, -400], lines: [-400, -300, -200, -100, 0] },
  { scores: [0, 0], lines: [0, 1] },
])("gridlines hold $scores", ({ scores, lines }) => {
  expect(gridlines(scores)).toEqual(lines);
});

test("large amounts are abbreviated", () => {
  expect([800, 1500, -2000000].map(abbreviated)).toEqual(["800", "1.5k", "−2M"]);
});

test("labels of close scores move apart, and stay on the chart", () => {
  expect(spread([0, 10, 300], 80, 600)).toEqual([0, 80, 300]);
  expect(spread([600, 600, 600], 80, 600)).toEqual([440, 520, 600]);
});
