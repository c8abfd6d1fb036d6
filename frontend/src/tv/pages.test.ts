import { expect, test } from "vitest";
import { paginate, readingTime } from "./pages";

const upTo = (length: number) => (page: string) => page.length <= length;

test.each([
  ["a text that fits", "One page", 20, ["One page"]],
  ["a sentence's end", "The river rose. It fell again soon", 20, ["The river rose.", "It fell again soon"]],
  ["a word's end", "over the hills and far away", 16, ["over the hills", "and far away"]],
  ["a fair share each", "one two six ten red big", 20, ["one two six", "ten red big"]],
  ["a script without spaces", "春はあけぼの。やうやう白く", 8, ["春はあけぼの。", "やうやう白く"]],
  ["a letter with its marks", "ที่นี่ที่นี่", 7, ["ที่นี่", "ที่นี่"]],
  ["joined emoji", "🙂👩‍🚀👍🏽", 6, ["🙂", "👩‍🚀", "👍🏽"]],
  ["a box that holds nothing", "abc", 0, ["a", "b", "c"]],
])("pages respect %s", (_, text, length, pages) => {
  expect(paginate(text, upTo(length))).toEqual(pages);
});

test("a page of Chinese stays up longer than as many letters", () => {
  expect(readingTime("山".repeat(100))).toBeGreaterThan(2 * readingTime("a".repeat(100)));
});
