import { expect, test } from "vitest";
import { flawsOf, linesOf, posed, reworded, withBlank } from "./cards";

test("a question keeps the extra cards that it asks for, but not the count of blanks that are gone", () => {
  const questions = [
    { text: "_ and _", blanks: 2 },
    { text: "A haiku", blanks: 3 },
  ];
  const takes = (index) => posed(reworded({ questions }, "questions", index, "Only _").questions[index]).takes;
  expect([takes(0), takes(1), takes(2)]).toEqual([1, 3, 1]);
});

test("a blank stands apart from words and other blanks, but not from what ends the sentence", () => {
  expect(withBlank("I like", 6, 6)).toEqual({ text: "I like ____", caret: 11 });
  expect(withBlank("I like geese.", 7, 12).text).toBe("I like ____.");
  expect(withBlank("wins", 0, 0)).toEqual({ text: "____ wins", caret: 4 });
  expect(withBlank("____", 4, 4).text).toBe("____ ____");
});

test("pasted lines are cards, whatever ends them", () => {
  expect(linesOf(" a goose\r\n\r\n \ntoast\rjam\n")).toEqual(["a goose", "toast", "jam"]);
});

test("a reason follows its card until the next review, and leaves one that is reworded", () => {
  const findings = [{ pile: "answers", index: 2, text: "jam", message: "It repeats answer 2." }];
  const flawed = (...texts) => [...flawsOf({ findings, written: { answers: 3 } }, "answers", texts).keys()];
  expect(flawed("toast", "jam", "jam ")).toEqual([2]);
  expect(flawed("jam", "jam")).toEqual([1]);
  expect(flawed("toast", "jam", "", "jam")).toEqual([3]);
  expect(flawed("toast", "jam", "jam", "tea")).toEqual([2]);
  expect(flawed("toast", "jam", "jam tarts")).toEqual([]);
});
