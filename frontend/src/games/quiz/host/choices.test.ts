import { expect, test } from "vitest";
import { withMeaning, withPick } from "./choices";

test("a pick drops the choices that depended on it", () => {
  const made = { file: "a.xlsx", sheet: "One", firstRow: "clue", columns: "cat,clueText" };
  expect(withPick(made, "file", "b.csv")).toEqual({ file: "b.csv" });
  expect(withPick(made, "sheet", "Two")).toEqual({ file: "a.xlsx", sheet: "Two" });
  expect(withPick(made, "firstRow", "header")).toEqual({ file: "a.xlsx", sheet: "One", firstRow: "header" });
  expect(withPick(made, "show", "7")).toEqual({ ...made, show: "7" });
});

test("only options and wrong answers are held by several columns", () => {
  expect(withMeaning(["cat", "clueText", ""], 2, "clueText")).toEqual(["cat", "", "clueText"]);
  expect(withMeaning(["option", ""], 1, "option")).toEqual(["option", "option"]);
  expect(withMeaning(["wrong", "cat"], 1, "wrong")).toEqual(["wrong", "wrong"]);
});
