import { expect } from "@playwright/test";
import { importDeck, playCards, reveal } from "./blanks";
import { sample, standInTiles, switchOn } from "./hunt";
import { button, phase, test } from "./party";

test("one evening: the same three guests go through all four games", async ({ party }) => {
  const { host } = party;
  await standInTiles(host.context());
  await importDeck(party, ["Why _?", "Because of _.", "Not _ again.", "More _, please."], 60);
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  const names = ["Ada", "Bo", "Cy"];
  const phones = [];
  const [ada] = await test.step("guests who scan at the same moment get different portraits", async () => {
    for (const name of names) {
      phones.push(await party.open("phone", await party.invite()));
      await phones.at(-1).getByLabel("Your name").fill(name);
      await expect(phones.at(-1).getByLabel("Your name")).toHaveAttribute("autocorrect", "off");
    }
    for (const phone of phones) await button(phone, /^Join the game/).tap();
    await expect(tv.getByText("3 in the parlor")).toBeVisible();
    await expect(tv.getByText("Just in!")).toBeVisible();
    const portraits = host.getByRole("region", { name: "Players" }).locator("img");
    const sources = () => portraits.evaluateAll((all) => new Set(all.map(({ src }) => src)).size);
    await expect.poll(sources).toBe(3);
    return phones;
  });

  /** Ends it under an open sheet of rules, which must not hide that. */
  async function endGame() {
    await button(ada, "Rules").tap();
    await expect(button(ada, "Leave the game")).toBeVisible();
    await button(host, "End game").click();
    await button(host.getByRole("dialog"), "End the game").click();
    await phase(ada, "over");
    await expect(ada.getByRole("heading", { name: "How to play" })).toBeHidden();
    await button(host, "Next game").click();
  }

  await test.step("the quiz", async () => {
    await expect(button(host, "Change game")).toBeVisible();
    await party.stopClocks();
    await party.press("Space", "Start the game");
    await party.press("Space", "Show the board");
    await party.press("Enter", "Pick a clue");
    await party.press("Space", "Open buzzers");
    await party.buzz(ada);
    await party.press("n", "Wrong");
    await button(host, "End game").click();
    await button(host.getByRole("dialog"), "End the game").click();
    await expect(ada.getByText("You finished with −\u2060$200.").first()).toBeVisible();
    await button(host, "Next game").click();
  });

  await test.step("Blanks", async () => {
    await party.look("evening-choices", { host });
    await button(host, "Play Things").click();
    await expect(tv.getByText("Blanks", { exact: true })).toBeVisible();
    await party.look("evening-blanks", { host, tv });
    await expect(tv.getByText("Just in!")).toBeHidden();
    // Space ticks a box that was tabbed to, and starts the game after one that was clicked.
    const box = host.getByRole("checkbox", { name: /^Two questions/ });
    await box.focus();
    await host.keyboard.press("Space");
    await expect(tv.getByText(/Two\squestions/)).toBeVisible();
    await expect(box).toBeChecked();
    await box.click();
    await expect(tv.getByText(/Two\squestions/)).toBeHidden();
    await host.keyboard.press("Space");
    for (const phone of phones) await phase(phone, "submitting");
    const [boss, ...others] = phones;
    for (const phone of others) await playCards(phone, 1);
    await reveal(boss, 2, others[0]);
    await party.press("m", "Draw the winner by lot");
    await button(host.getByRole("dialog"), "Draw the winner by lot").click();
    await party.look("evening-between", { host });
    await party.press("Space", "Space Start the next round");
    await expect(host.getByText("Round 2 · first")).toBeVisible();
    await endGame();
  });

  await test.step("Heist", async () => {
    await button(host, "Play Thistlewick Hall").click();
    await expect(tv.getByText("Heist", { exact: true })).toBeVisible();
    await party.look("evening-heist", { host, tv });
    await expect(button(host, "Can’t connect?")).toBeInViewport({ ratio: 1 });
    await party.press("Space", "Start the game");
    for (const screen of [host, tv]) await expect(screen.getByRole("timer").first()).toHaveText(/^\d:\d\d$/);
    await party.look("evening-turn", { host, tv });
    await endGame();
  });

  await test.step("a hunt borrows the TV", async () => {
    await button(host, `Play ${sample.name}`).click();
    await expect(ada.getByText("A treasure hunt is next")).toBeVisible();
    await expect(tv.getByText(sample.name)).toBeVisible();
    await expect(host.getByText("Before the players come")).toBeVisible();
    await party.look("evening-hunt", { host, ada });
    const link = await switchOn(party);
    await expect(host.getByText("Before the players come")).toBeHidden();

    const outside = await ada.context().newPage();
    await outside.goto(link);
    await expect(outside.getByLabel("Your name")).toHaveValue("Ada");
    await button(outside, "Join the hunt").tap();
    await button(outside, "Start").tap();
    await expect(outside.getByLabel("Place code")).toBeInViewport({ ratio: 1 });
    await expect(outside.getByLabel("Place code")).toHaveAttribute("autocorrect", "off");
    await party.look("evening-way", { outside });

    const clock = host.getByRole("timer");
    await expect(clock).toContainText("Running");
    await host.keyboard.press("p");
    for (const place of [clock, host.getByRole("navigation", { name: "Teams" }), tv.getByRole("listitem")]) {
      await expect(place).toContainText("Paused");
    }
    await host.keyboard.press("p");
    await expect(clock).toContainText("Running");
    await host.keyboard.press("?");
    await expect(host.getByRole("dialog", { name: "Shortcuts" })).toContainText("Pause this team");
    await party.look("evening-keys", { host });
    await button(host, "Close").click();
  });

  await test.step("and they are still seated for the next quiz", async () => {
    await button(host, "Library").click();
    await expect(host.getByRole("region", { name: /^Open room/ })).toContainText("Your guests are still seated");
    await expect(host.getByRole("region", { name: /^Hunt under way/ })).toContainText("1 team is on the trail.");
    await party.look("evening-library", { host });
    await button(host, "Play House Quiz").click();
    await expect(host.getByRole("region", { name: "Players" })).toContainText("3 of 3 connected");
    await expect(tv.getByText("3 in the parlor")).toBeVisible();
  });

  await test.step("good night is no loss of the connection", async () => {
    await button(host, /Library/i).click();
    await expect(host.getByRole("region", { name: /House Quiz/ })).toContainText("Your guests are still seated");
    await button(host, "Give up").click();
    await button(host, "Give up the game").click();
    await expect(ada.getByText("Good night").first()).toBeVisible();
    await expect(ada.getByText(/Offline|Reconnecting/)).toBeHidden();
    await party.look("evening-end", { ada });
  });
});

test("a long clock is in minutes on every screen, and stays clear of the TV's ring", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  const [tv, ada] = [await party.pairTv(), await party.join("Ada")];
  await button(host, "Settings").click();
  await host.getByRole("radiogroup", { name: "Look", exact: true }).getByRole("radio", { name: "Conspiracy" }).check();
  for (const clock of ["To buzz", "To answer"]) await host.getByLabel(clock).fill("600");
  await button(host, "Save").click();
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await party.press("Space", "Open buzzers");
  await party.buzz(ada);
  await expect(ada.getByRole("timer")).toHaveText(/^\d+:\d\d left$/);
  await expect(async () => {
    await button(host, "Add 5 s").click();
    await expect(tv.getByRole("timer")).toHaveText(/^1\d:[3-5]\d$/, { timeout: 100 });
  }).toPass({ intervals: [0] });
  const share = await tv.getByRole("timer").evaluate(async (dial) => {
    await document.fonts.ready;
    const figures = document.createRange();
    figures.selectNodeContents(dial.firstChild);
    return figures.getBoundingClientRect().width / dial.getBoundingClientRect().width;
  });
  expect(share).toBeLessThan(0.85);
});
