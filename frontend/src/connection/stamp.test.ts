import { expect, test } from "vitest";
import { stampOf } from "./stamp";

test("a press that the page heard of late keeps its own time", () => {
  expect(stampOf({ timeStamp: 4960 }, 5000)).toBe(4960);
  expect(stampOf({ timeStamp: 4900 }, 5000)).toBe(4900);
});

test.each([0, 4899, 5001, Date.UTC(2030, 0)])("a stamp of %i at 5000 is not believed", (timeStamp) => {
  expect(stampOf({ timeStamp }, 5000)).toBe(5000);
});
