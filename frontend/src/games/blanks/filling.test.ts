import { expect, test } from "vitest";
import { spoken } from "./filling";

test.each([
  [["I packed ", " and left."], 1, ["a wet sock."], "I packed a wet sock and left."],
  [["", " ate my homework."], 1, ["a goat"], "A goat ate my homework."],
  [["Who knows? ", " does."], 1, ["well... nobody..."], "Who knows? Well... nobody... does."],
  [["Today: ", ""], 1, ["Soup."], "Today: Soup."],
  [["What is that smell?"], 1, ["soup"], "What is that smell? Soup"],
  [["First ", ", then ", "."], 2, ["soup"], "First soup, then blank."],
  [["", " ", "!"], 2, ["soup", "soap"], "Soup soap!"],
])("%j taking %i reads well with %j", (pieces, takes, cards, sentence) => {
  expect(spoken({ pieces, takes }, cards)).toBe(sentence);
});
