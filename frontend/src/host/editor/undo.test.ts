import { expect, test } from "vitest";
import { Steps } from "./undo";

test("typing in one field is undone at once, up to a pause", () => {
  const steps = new Steps();
  steps.record({ body: "" }, 0, "clue");
  steps.record({ body: "a" }, 1000, "clue");
  steps.record({ body: "ab" }, 9000, "clue");
  steps.record({ body: "abc" }, 9001, "answer");
  expect([steps.undo("abc!"), steps.undo("abc"), steps.undo("ab")].map((step) => step.body)).toEqual(["abc", "ab", ""]);
  expect(steps.canUndo).toBe(false);
});

test("a change after an undo ends the redoing", () => {
  const steps = new Steps();
  steps.record({ body: "a", place: "here" }, 0);
  steps.undo("b");
  expect(steps.redo("a")).toEqual({ body: "b", place: "here" });
  steps.undo("b");
  steps.record({ body: "a" }, 1);
  expect(steps.canRedo).toBe(false);
});
