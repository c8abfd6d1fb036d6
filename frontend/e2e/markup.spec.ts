import { expect } from "@playwright/test";
import { boardOf, file, text } from "./mediaBoard";
import { button, choose, phase, test, wager } from "./party";

/** Markup that would break out of a text or an attribute, and is short enough for a name. */
const marked = (label) => `"><xss>${label}&lt;`;

function markedBoard() {
  const pictured = (side) =>
    file("picture", { topCaption: marked(`${side}Top`), bottomCaption: marked(`${side}Foot`) });
  const whole = JSON.parse(boardOf({ [marked("Topic")]: { clue: pictured("Clue"), answer: pictured("Reply") } }));
  const { categories } = whole.board.content;
  whole.board.name = marked("Title");
  categories[0].description = marked("About");
  categories[0].clues.push({ row: 2, clue: text(marked("Clue")), answer: text(marked("Reply")) });
  const clues = [{ row: 1, clue: text(marked("Last")), answer: text(marked("End")) }];
  categories.push({ round: 4, position: 1, title: marked("Final"), clues });
  return JSON.stringify(whole);
}

/** Notes any element that the markup turns into, however briefly and on whichever screen. */
function watch() {
  const look = () => document.querySelector("xss") && reportError(new Error(`Markup came alive at ${location}`));
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}

async function expectShown(pages, ...labels) {
  for (const page of [pages].flat()) {
    for (const label of labels) await expect(page.locator("body")).toContainText(marked(label));
    await expect(page.locator("xss")).toHaveCount(0);
  }
}

test("markup in every name, answer, clue and caption stays text on every screen", async ({ party }) => {
  const { host } = party;
  await host.evaluate(watch);

  await test.step("the import, the library, the answer sheet and the editor", async () => {
    await party.drop(`${marked("File")}.json`, markedBoard());
    await expectShown(host, "File", "Topic");
    await button(host, /^Import \d+ clue/).click();
    await expect(button(host, `Play ${marked("Title")}`)).toBeVisible();
    await expectShown(host, "Title");

    const opened = host.waitForEvent("popup");
    await choose(host, marked("Title"), "Print answer sheet");
    const sheet = await opened;
    await expectShown(
      sheet,
      "Title",
      "Topic",
      "About",
      "Clue",
      "Reply",
      "ClueTop",
      "ReplyFoot",
      "Final",
      "Last",
      "End",
    );
    await sheet.close();

    await choose(host, marked("Title"), "Edit");
    await expectShown(host, "Topic", "Clue", "Reply");
    await button(host, "Library").click();
  });

  await button(host, `Play ${marked("Title")}`).click();
  await party.stopClocks();
  await button(host, "Settings").click();
  await host.getByLabel("Show the clue’s words on the phones").check();
  await button(host, "Save").click();
  await party.press("g", "Teams and phones");
  await host.getByLabel("Teams that players choose").check();
  await button(host, "Done").click();
  const tv = await party.pairTv();
  const phone = await party.join(marked("Ada"));
  const screens = [host, tv, phone];
  for (const page of [tv, phone]) await page.evaluate(watch);

  await test.step("the lobby", async () => {
    await phone.getByLabel("Name a new team").fill(marked("Team"));
    await button(phone, "Start this team").tap();
    await expectShown(screens, "Ada", "Team");
    await expectShown([host, tv], "Title");
    await party.press("Space", "Start the game");
    await expectShown([host, tv], "Topic", "About");
    await party.press("Space", "Show the board");
  });

  await test.step("clues and captions", async () => {
    await button(host, `${marked("Topic")} 200`).click();
    await expectShown([host, tv], "ClueTop", "ClueFoot");
    await party.press("Space", "Open buzzers");
    await party.buzz(phone);
    await expectShown(tv, "Ada", "Team");
    await party.press("y", "Right");
    await expectShown([host, tv], "ReplyTop", "ReplyFoot");
    await party.press("Space", "Back to the board");

    await button(host, `${marked("Topic")} 400`).click();
    await expectShown(screens, "Clue");
    await party.press("Space", "Open buzzers");
    await party.buzz(phone);
    await party.press("y", "Right");
    await expectShown([host, tv], "Reply");
    await party.press("Space", "End Round One");
  });

  await test.step("a typed answer", async () => {
    await party.press("Space", "Start the Final");
    await expectShown(screens, "Final");
    await wager(phone, 5);
    await expect(host.getByText("1 of 1 wagers in")).toBeVisible();
    await party.press("Space", "Show the clue");
    await expectShown(screens, "Last");
    await phone.getByLabel("Your answer").fill(marked("Typed"));
    await button(phone, /Lock in answer/).tap();
    await expectShown([host, phone], "Typed");
    await party.press("y", "Rule on an answer");
    await party.press("Space", "Start the reveal");
    await expectShown(tv, "Typed");
    await party.press("Space", "Show the ruling");
    await party.press("Space", "Space Reveal the answer");
    await expectShown(tv, "End");
    await party.press("Space", "Show the winner");
    await phase(tv, "podium");
    await expectShown(screens, "Team");
  });

  await test.step("the recap and History", async () => {
    await party.press("r", "Recap and replay");
    await expect(host.getByRole("region", { name: "Results" })).toContainText(marked("Team"));
    await host.keyboard.press("Escape");
    await button(host, "Back to the library").click();
    await button(host, "History").click();
    await expect(host.getByRole("list", { name: "Saved games" })).toContainText(marked("Team"));
    await expectShown(host, "Title");
  });
});
