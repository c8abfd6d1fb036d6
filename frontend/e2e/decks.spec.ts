import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { choose, field, hand, saved, write } from "./editing";
import { button, choose as fromMenu, phase, test } from "./party";

const card = (page, name) => page.getByRole("listitem").filter({ has: button(page, `Play ${name}`) });
const region = (page, name) => page.getByRole("region", { name, exact: true });
const numbered = (count, words) => Array.from({ length: count }, (_, at) => `${words} ${at + 1}`).join("\n");

async function newDeck(host) {
  await button(host, "Blanks").click();
  await button(host, "New deck").click();
  await expect(field(host, "Next question")).toBeFocused();
}

test("a deck is written, mended, and made an extension", async ({ party }) => {
  const { host } = party;
  const markup = "<img src=x onerror=alert(1)><b>geese</b>";
  await newDeck(host);
  await party.look("deck-new", { host });
  await write(host, "The picnic was ruined by _.", "Write a haiku.");
  await host.keyboard.type("I never mix _ with");
  await button(host, "Add a blank").click();
  await host.keyboard.type(".");
  await expect(field(host, "Question 3")).toHaveValue("I never mix _ with ____.");
  await host.keyboard.press("ArrowUp");
  await host.getByLabel("Cards that question 2 takes").selectOption("3");
  await expect(region(host, "Questions").getByRole("listitem")).toContainText(["1 card", "3 cards", "2 cards"]);

  await hand(field(host, "Next answer"), "paste", {
    text: `${markup}\r\na soggy sandwich\r\n\r\nA soggy sandwich.\r\n`,
  });
  await expect(field(host, "Next answer")).toBeFocused();
  await expect(field(host, "Answer 3")).toHaveAccessibleDescription("It repeats answer 2.");
  await expect(region(host, "Enough cards?")).toContainText(/Limited.*3 of 91.*2 of 80/);
  await expect(region(host, "Try it")).toContainText(markup);
  await choose(host, "Theme", "Circus");
  await party.look("deck-editor", { host });
  await expectAccessible(host);

  await button(host, "Show it").click();
  await expect(field(host, "Answer 2")).toBeHidden();
  await field(host, "Answer 3").fill("wasps");
  await expect(host.getByText("Every card can be played")).toBeVisible();
  await host.keyboard.press("ControlOrMeta+z");
  await expect(field(host, "Answer 3")).toHaveAccessibleDescription("It repeats answer 2.");
  await host.keyboard.press("ControlOrMeta+Shift+z");
  await button(host, "Show all cards").click();

  await field(host, "Answer 1").press("Enter");
  await expect(field(host, "Answer 4")).toHaveValue("wasps");
  await host.keyboard.press("Backspace");
  await expect(field(host, "Answer 1")).toBeFocused();
  await field(host, "Name of the deck").fill("Picnic");
  await host.reload();
  await expect(field(host, "Answer 3")).toHaveValue("wasps");
  await button(host, "Library").click();
  await expect(card(host, "Picnic")).toContainText("Circus");
  await expect(card(host, "Picnic")).toContainText("3 questions, 3 answers");
  await expect(card(host, "Picnic")).toContainText("Limited: 88 questions and 77 answers short");
  await expect(card(host, "Picnic")).toContainText(markup);
  await party.look("decks", { host });
  await expectAccessible(host);

  await button(host, "Edit Picnic").click();
  await choose(host, "Played as", "Extension");
  await expect(host.getByRole("checkbox", { name: "House Deck" })).toBeChecked();
  await expect(region(host, "Enough cards?")).toBeHidden();
  await host.setViewportSize({ width: 900, height: 600 });
  await party.look("deck-extension", { host });
  await host.setViewportSize({ width: 1280, height: 800 });
  await button(host, "Library").click();
  await expect(card(host, "Picnic")).toContainText(/Goes with .House Deck/);
  await expect(card(host, "Picnic")).not.toContainText("Limited");
  await button(host, "Play Picnic").click();
  await phase(host, "lobby");
  await expect(host.getByRole("checkbox", { name: /Picnic/ })).toBeChecked();
});

test("decks have a shelf of their own, to which a search and an import lead", async ({ party }) => {
  const { host } = party;
  await expect(card(host, "House Quiz")).toBeVisible();
  await expect(card(host, "House Deck")).toBeHidden();
  await host.getByRole("searchbox").fill("house deck");
  await button(host, /found in Blanks/).click();
  await expect(card(host, "House Deck")).toContainText("Ready");
  await host.keyboard.press("Escape");
  await expect(host.getByRole("searchbox", { name: "Search decks" })).toHaveValue("");

  await button(host, "More for House Deck").click();
  await expect(host.getByRole("menuitem")).toHaveText([
    "Edit",
    "Rehearse",
    "Rename",
    "Duplicate",
    "Export",
    "Access",
    "Delete",
  ]);
  await host.keyboard.press("Escape");
  await fromMenu(host, "House Deck", "Duplicate");
  await expect(button(host, "Play House Deck (copy)")).toBeFocused();

  await button(host, "Quiz Show").click();
  const deck = { name: "tea", title: "Teatime", questions: [{ text: "Pass the ____." }], answers: ["jam"] };
  await party.drop("tea.json", JSON.stringify(deck));
  await button(host.getByRole("dialog"), /^Import/).click();
  await expect(button(host, "Play Teatime")).toBeFocused();
  await expect(region(host, "Blanks decks")).toBeVisible();
});

test("a deck of 30,000 cards is searched and saved, and stops at its limit", async ({ party }) => {
  const { host } = party;
  await newDeck(host);
  await hand(field(host, "Next question"), "paste", { text: numbered(6000, "Nobody expected ____ at party number") });
  await hand(field(host, "Next answer"), "paste", { text: numbered(24_000, "a rather suspicious goose, number") });
  await write(host, "the last goose");
  await expect(field(host, "Answer 24001")).toHaveValue("the last goose");
  await hand(field(host, "Next answer"), "paste", { text: numbered(20_000, "a duck") });
  await expect(host.getByText("That would make 50,001 cards, and a deck holds 50,000 cards.")).toBeVisible();
  await saved(host);

  await host.reload();
  await expect(region(host, "Enough cards?")).toContainText(/Full variant.*6,000.*24,001/);
  await button(host, "Later answers").click();
  await expect(field(host, "Answer 101")).toBeInViewport();
  await party.look("deck-large", { host });
  await host.getByRole("searchbox").fill("LAST goose");
  await expect(region(host, "Answers")).toContainText("1 of 24,001");
  await expect(field(host, "Answer 24001")).toHaveValue("the last goose");
});
