import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { button, test } from "./party";

const previewOn = (host) => host.getByRole("dialog", { name: "Ready to import" });
const header = { name: "sea", title: "At Sea" };
const questions = JSON.stringify({ ...header, questions: [{ text: "The captain hid ____ below deck.", blanks: 1 }] });
const answers = JSON.stringify({ ...header, answers: ["a seasick gull", "wet rope", "Wet rope.", { image: "x.png" }] });

test("two files make one deck, and its problems are listed", async ({ party }) => {
  const { host } = party;
  await party.dropTogether([
    { name: "answers.json", bytes: answers },
    { name: "questions.json", bytes: questions },
  ]);
  const preview = previewOn(host);
  await expect(preview.getByRole("region", { name: "At Sea" })).toContainText("1 question, 2 answers");
  await expect(preview.getByRole("region", { name: "1 warning" })).toContainText("x.png");
  await expect(preview.getByRole("region", { name: "1 unplayable card" })).toContainText("It repeats answer 2.");
  await expect(preview).not.toContainText("seasick");
  await button(preview, "Show cards").click();
  await expect(preview).toContainText("a seasick gull");
  await party.look("deck-import", { host });
  await button(preview, "Import 4 cards").click();
  await expect(button(host, "Play At Sea")).toBeVisible();
  await expect(host.getByRole("dialog")).toBeHidden();
});

test("a dropped folder gives each of its decks", async ({ party }, info) => {
  const { host } = party;
  const folder = info.outputPath("data");
  for (const [name, text] of Object.entries({
    "variants/sea/questions.json": questions,
    "variants/sea/answers.json": JSON.stringify(["a seasick gull"]),
    "extensions/oars/answers.json": JSON.stringify({ title: "Oars", variants: ["sea"], answers: ["half an oar"] }),
    "extensions/März/answers.json": JSON.stringify(["a puddle"]),
  })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  await expect(button(host, "Play House Quiz")).toBeVisible();
  // Only the browser itself can make a drop that holds a folder.
  const browser = await host.context().newCDPSession(host);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
  const preview = previewOn(host);
  await expect(preview.getByRole("region", { name: "Oars" })).toContainText(/goes with .At Sea/);
  await expect(preview.getByRole("region", { name: "März" })).toContainText(/goes with .House Deck/);
  await party.look("deck-folder", { host });
  await button(preview, "Import 3 decks").click();
  await expect(host.getByRole("listitem").filter({ hasText: "Oars" })).toContainText(/Goes with .At Sea/);
});

test("the host chooses packs, and makes an extension of them", async ({ party }) => {
  const { host } = party;
  const packs = Array.from({ length: 205 }, (_, pack) => ({
    name: `Crate ${pack + 1}`,
    official: pack < 2,
    black: Array.from({ length: 30 }, (_, card) => ({ text: `Box ${pack}.${card} holds _.`, pick: 1, pack })),
    white: Array.from({ length: 120 }, (_, card) => ({ text: `Parcel ${pack}.${card}`, pack })),
  }));
  await expect(button(host, "Play House Quiz")).toBeVisible();
  const chooser = host.waitForEvent("filechooser");
  await button(host, "Import a board").click();
  await (await chooser).setFiles({ name: "all.json", mimeType: "", buffer: Buffer.from(JSON.stringify(packs)) });
  const preview = previewOn(host);
  await expect(button(preview, "Import 30,750 cards")).toBeEnabled();
  await button(preview, "None").click();
  await expect(host.getByRole("dialog")).toContainText("Choose at least one pack.");
  await party.look("deck-no-packs", { host });
  await button(host, "Official").click();
  await preview.getByLabel("Find a pack").fill("crate 20");
  await preview.getByLabel("Crate 204").check();
  await preview.getByLabel("An extension").check();
  await preview.getByLabel("Name", { exact: true }).fill("Crates");
  await expect(preview.getByRole("region", { name: "Crates" })).toContainText(/90 questions, 360 answers.*House Deck/);
  await party.look("deck-packs", { host });
  await button(preview, "Import 450 cards").click();
  await expect(host.getByRole("listitem").filter({ hasText: "Crates" })).toContainText(/Goes with .House Deck/);
});

test("two columns are taken for a board until the host says that they are a deck", async ({ party }) => {
  const { host } = party;
  await party.drop("Callers.csv", "Question,Answer\nWho rang?,Elvis\nWho knocked?,Nobody\n");
  const preview = previewOn(host);
  await expect(button(preview, "Import 2 clues")).toBeEnabled();
  await party.look("deck-or-board", { host });
  await preview.getByLabel("Blanks deck").check();
  await expect(preview.getByLabel("Import as")).toContainText("A new deck");
  await preview.getByLabel("An extension").check();
  await expect(preview).toContainText("An extension. It goes with");
  await button(preview, "Import 4 cards").click();
  await expect(host.getByRole("listitem").filter({ hasText: "Callers" })).toContainText("2 questions");

  const download = host.waitForEvent("download");
  await button(host, "Blank template").click();
  await party.drop("Mine.csv", readFileSync(await (await download).path()));
  await expect(button(preview, "Import 7 cards")).toBeEnabled();
});
