import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { button, choose, test } from "./party";

test("the preview shows the board and its warnings, and keeps the answers covered", async ({ party }) => {
  const { host } = party;
  const sheet =
    "round,cat,row,clueText,correctResponse\n1,Rivers,1,Through Cairo,The Nile\n1,Rivers,2,Through Paris,\n";
  await expect(host.getByRole("listitem").filter({ hasText: "House Quiz" })).toContainText("60 clues and a Final");
  await party.look("library", { host });
  await party.drop("House Quiz.csv", sheet);
  const preview = host.getByRole("dialog", { name: "Ready to import" });
  await expect(preview.getByRole("region", { name: "1 warning" })).toContainText("Round 1, Category 1, Clue 2");
  await expect(preview).not.toContainText("The Nile");
  await party.look("import", { host });
  await button(preview, "Show clues and answers").click();
  await expect(preview).toContainText("The Nile");
  await button(preview, "Import 2 clues").click();

  await choose(host, "House Quiz (imported)", "Delete");
  await expect(button(host, /^Play House Quiz/)).toHaveCount(1);
});

test("a file with a mistake names the place, and changes nothing", async ({ party }) => {
  const { host } = party;
  await expect(button(host, "Play House Quiz")).toBeVisible();
  const boards = await button(host, /^Play /).count();
  const chooser = host.waitForEvent("filechooser");
  await button(host, "Import a board").click();
  const buffer = Buffer.from("round,col,cat,row,clueText,correctResponse,clueType\n1,2,Cities,3,Peru's,Lima,SMELL\n");
  await (await chooser).setFiles({ name: "odd.csv", mimeType: "text/csv", buffer });
  await expect(host.getByRole("dialog")).toContainText("Round 1, Category 2, Clue 3 (clueType)");
  await party.look("refused", { host });
  await expect(button(host, "Import")).toBeDisabled();
  await button(host, "Cancel").click();
  await expect(host.getByRole("dialog")).toBeHidden();

  await party.drop("broken.json", '{"format": "cluejack-board", ');
  await button(host.getByRole("dialog", { name: "This file can’t be imported" }), "OK").click();
  await expect(button(host, /^Play /)).toHaveCount(boards);
});

test("a mended file takes the place of its refusal", async ({ party }) => {
  const { host } = party;
  const sheet = "round,cat,row,clueText,correctResponse,clueType\n1,Cities,1,Peru's,Lima,";
  await party.drop("Cities.csv", `${sheet}SMELL`);
  await expect(button(host, "Import")).toBeDisabled();
  await party.drop("Cities.csv", `${sheet}TEXT`);
  await button(host, "Import 1 clue").click();
  await expect(button(host, "Play Cities")).toBeFocused();
});

test("a board file's picture is scaled down and shown on the TV", async ({ party }) => {
  const picture = new PNG({ width: 7680, height: 400 });
  picture.data.fill(200);
  const clue = {
    row: 1,
    clue: { type: "IMAGE", mediaId: "m", bottomCaption: "Name this colour" },
    answer: { type: "TEXT", text: "Grey" },
  };
  const file = {
    format: "cluejack-board",
    v: 1,
    board: { name: "Pictures", content: { categories: [{ round: 1, position: 1, title: "Paint", clues: [clue] }] } },
    media: { m: { contentType: "image/png", data: PNG.sync.write(picture).toString("base64") } },
  };
  await party.play("Pictures.cluejack.json", JSON.stringify(file));
  const tv = await party.pairTv();
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  await expect(tv.getByText("Name this colour")).toBeVisible();
  await expect(tv.locator('img[src^="/media/"]')).toHaveJSProperty("naturalWidth", 3840);
});
