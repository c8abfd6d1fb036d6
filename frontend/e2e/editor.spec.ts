import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cell, choose, field, findings, hand, newBoard, picture, saved, sound, upload, write } from "./editing";
import { button, phase, test } from "./party";

async function exported(page) {
  await button(page, "Export").click();
  await expect(page.getByRole("radio", { name: /Board file/ })).toBeChecked();
  const download = page.waitForEvent("download");
  await button(page, "Save the file").click();
  const file = readFileSync(await (await download).path());
  await button(page, "Done").click();
  return file;
}

test("a board with every kind of clue is written, survives a reload, and is exported, imported and played", async ({
  party,
}) => {
  const { host } = party;
  const { keyboard } = host;
  await newBoard(host);
  await party.look("editor-empty", { host });
  await field(host, "Name of the board").fill("Everything");
  await cell(host, "1.1.0").focus();

  await test.step("text, a wager and a Ballpark, from the keyboard", async () => {
    await write(host, "Words", "It hoots", "Owl", "It coos");
    await keyboard.type("Dove");
    for (const key of ["ArrowDown", "Tab", "ArrowRight", "Escape", "ArrowDown"]) await keyboard.press(key);
    await write(host, "Seconds in a day");
    await keyboard.type("86,400");
    for (const key of ["ArrowDown", "Tab", "ArrowLeft"]) await keyboard.press(key);
    await expect(field(host, "Target")).toHaveValue("86,400");
    await expect(cell(host, "1.1.2")).toContainText(/Wager.*It coos.*Dove/);
  });

  await test.step("a rebus, from the keyboard and with a picture", async () => {
    for (const key of ["Escape", "ArrowDown", "Enter", "Shift+Tab", "ArrowLeft", "Tab"]) await keyboard.press(key);
    await write(host, "🐝", "+", "LEAF", "", "Say it aloud");
    await keyboard.type("Belief");
    await upload(host, "Add a picture", picture(60, 60));
    await expect(host.getByRole("img", { name: "Tile 4" })).toBeVisible();
    await saved(host);
    await expect(cell(host, "1.1.4").locator("img")).toHaveJSProperty("naturalWidth", 1600);
    await party.look("editor-rebus", { host });
  });

  await test.step("two parts, from the keyboard", async () => {
    await cell(host, "1.2.0").click();
    await keyboard.type("Pairs");
    for (const key of ["ArrowDown", "Tab", "Space", "Escape", "Tab"]) await keyboard.press(key);
    await write(host, "On every table", "Salt");
    await expect(findings(host)).toContainText("needs both parts");
    await party.look("editor-parts", { host });
    await write(host, "Pepper");
    await expect(cell(host, "1.2.1")).toContainText("Salt · Pepper");
  });

  await test.step("media by picker, drop and paste, and a reload before the last letters are saved", async () => {
    await cell(host, "1.3.0").click();
    await write(host, "Media");
    await choose(host, "Kind of clue", "Audio");
    await party.look("editor-no-file", { host });
    await upload(host, "Choose a sound", sound());
    await field(host, "Start of the clip").fill("0:01");
    await field(host, "End of the clip").fill("1.5");
    await field(host, "Answer").fill("A tone");
    await party.look("editor-sound", { host });

    await hand(cell(host, "1.3.2"), "drop", { files: [picture(), picture(300, 300)] });
    await choose(host, "Reveal", "Zoom");
    await button(host, "Where the zoom starts").click({ position: { x: 20, y: 40 } });
    await field(host, "Answer").fill("Stripes");
    await choose(host, "Side to preview", "Clue");
    await button(host, "Play the reveal").click();
    await expect(host.locator("figure img")).not.toHaveCSS("transform", "none");
    await party.look("editor-zoom", { host });
    await cell(host, "1.3.3").click();
    await choose(host, "Reveal", "Blur");
    await field(host, "Answer").fill("The same");
    await hand(field(host, "Answer"), "paste", { files: [picture(100, 100)] });
    await expect(field(host, "Answer: caption below")).toHaveValue("The same");

    const buffer = readFileSync(join(import.meta.dirname, "boards", "bars.webm"));
    await hand(cell(host, "1.3.4"), "drop", { files: [{ name: "bars.webm", mimeType: "video/webm", buffer }] });
    await expect(cell(host, "1.3.4")).toContainText("Video");
    await saved(host);
    await host.route("**/api/library/*", (route) =>
      route.request().method() === "PUT" ? route.abort() : route.continue(),
    );
    await field(host, "Answer").fill("Bars");
    await expect(host.getByText("Not saved yet")).toBeVisible();
    await host.reload();
    await expect(field(host, "Answer")).toHaveValue("Bars");
    await host.unrouteAll();
  });

  await test.step("a Final, and a version brought back", async () => {
    await button(host, "The Final").click();
    await write(host, "Ends", "The last letter", "Z");
    await expect(findings(host).getByRole("heading")).toHaveText("Ready to play");
    await party.look("editor-final", { host });
    await button(host, /^Round One/).click();
    await button(host, "Clear the category").click();
    await button(host, "History").click();
    await expect(host.getByRole("dialog").getByRole("listitem").first()).toContainText("Category “Words” removed");
    await party.look("editor-history", { host });
    await button(host, "Restore").first().click();
    await expect(cell(host, "1.1.1")).toContainText("It hoots");
    await party.look("editor", { host });
  });

  const file = await exported(host);
  const { board } = JSON.parse(file.toString());
  const [words, pairs, media] = board.content.categories;
  expect(words.clues).toMatchObject([
    { answer: { text: "Owl" } },
    { isDailyDouble: true },
    { ballpark: 86400 },
    { clue: { type: "IMAGE", parlor: { rebus: [{ text: "🐝" }, { text: "+" }, { text: "LEAF" }, {}] } } },
  ]);
  expect(pairs.clues).toMatchObject([{ parts: [{ text: "Salt" }, { text: "Pepper" }] }]);
  expect(media.clues).toMatchObject([
    { clue: { type: "AUDIO", parlor: { start: 1, end: 1.5 } } },
    { reveal: "zoom", focus: { x: expect.closeTo(0.1, 1), y: expect.closeTo(0.25, 1) } },
    { reveal: "blur", answer: { type: "IMAGE" } },
    { clue: { type: "VIDEO" }, answer: { text: "Bars" } },
  ]);

  await button(host, "Library").click();
  await party.drop("Everything.cluejack.json", file);
  await button(host, "Import 9 clues").click();
  await button(host, "Edit Everything (imported)").click();
  expect(JSON.parse((await exported(host)).toString()).board.content).toEqual(board.content);

  await button(host, "Host this board").click();
  await phase(host, "lobby");
  const tv = await party.pairTv();
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await phase(tv, "picking");
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await party.press("Enter", "Pick a clue");
  const played = () =>
    tv
      .locator("video")
      .evaluate(({ played, paused }) => played.length > 0 && paused && [played.start(0), played.end(0)]);
  await expect.poll(played).toBeTruthy();
  const [from, to] = await played();
  expect([from, to >= 1.5]).toEqual([1, true]);
});
