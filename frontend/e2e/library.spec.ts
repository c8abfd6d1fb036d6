import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, choose, test } from "./party";

const cells = "Category\tValue\tQuestion\tAnswer\nRivers\t200\tThrough Cairo\tThe Nile\n";
const card = (page, name) => page.getByRole("listitem").filter({ has: button(page, `Play ${name}`) });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("a board that is replaced keeps its name, time after time", async ({ party }) => {
  const { host } = party;
  for (const [sheet, clues] of [
    [cells, "1 clue"],
    [`${cells}Rivers\t400\tThrough Paris\tThe Seine\n`, "2 clues"],
  ]) {
    await party.drop("Rivers.tsv", sheet);
    await host.getByLabel("Import as").selectOption({ label: "Replace “House Quiz”" });
    await expect(host.getByText("Its name and settings are kept")).toBeVisible();
    await party.look("replace", { host });
    await button(host, `Replace with ${clues}`).click();
    await expect(card(host, "House Quiz")).toContainText(clues);
    await expect(button(host, "Play House Quiz")).toBeFocused();
  }
});

test("a board that is exported imports again, in every format", async ({ party }) => {
  const { host } = party;
  for (const [format, fileName] of [
    [/^Board file/, "House Quiz.cluejack.json"],
    [/^Excel workbook/, "House Quiz.xlsx"],
    [/^CSV/, "House Quiz.csv"],
  ]) {
    await choose(host, "House Quiz", "Export");
    await host.getByRole("radio", { name: format }).check();
    const file = await download(host, "Save the file");
    expect(file.name).toBe(fileName);
    await party.look("export", { host });
    await button(host, "Done").click();

    await party.dropTogether([file]);
    await host.getByLabel("Name", { exact: true }).fill(`From ${fileName}`);
    await party.look(`from-${fileName.split(".").at(-1)}`, { host });
    await button(host, "Import 60 clues").click();
    await expect(card(host, `From ${fileName}`)).toContainText("60 clues and a Final");
  }
  const template = await download(host, "Blank template");
  expect(template.bytes.toString()).toContain("round,col,cat");
});

test("the app's own window saves through the system's dialog, and says where", async ({ party }) => {
  const { host } = party;
  const answers = [{}, { path: "Documents/House Quiz.csv" }, { path: "Documents/Blank board.csv" }];
  const asked = [];
  await host.route("**/api/me", (route) => route.fulfill({ json: { rank: "owner", screens: 1 } }));
  await host.route("**/api/desktop/save", (route) => {
    asked.push(route.request().postDataJSON());
    return route.fulfill({ json: answers.shift() });
  });
  await expect(button(host, "Play House Quiz")).toBeVisible();
  await host.reload();
  await choose(host, "House Quiz", "Export");
  await host.getByRole("radio", { name: /^CSV/ }).check();
  await Promise.all([host.waitForResponse("**/api/desktop/save"), button(host, "Save the file").click()]);
  await expect(button(host, "Save the file")).toBeEnabled();
  await expect(host.getByText("Saved as")).toBeHidden();
  await button(host, "Save the file").click();
  await expect(host.getByText("Saved as Documents/House Quiz.csv")).toBeVisible();
  await button(host, "Done").click();
  await button(host, "Blank template").click();
  await expect(host.getByText("Saved as Documents/Blank board.csv")).toBeVisible();
  expect(asked.slice(1)).toEqual([{ document: expect.any(String), format: "csv" }, { kind: "quiz" }]);
});

test("cells are pasted into a field, or straight onto the library", async ({ party }) => {
  const { host } = party;
  await button(host, "More ways to import").click();
  await host.getByRole("menuitem", { name: "Paste cells" }).click();
  await host.getByLabel("Cells", { exact: true }).fill(cells);
  await host.keyboard.press("ControlOrMeta+a");
  await host.keyboard.press("ControlOrMeta+x");
  await expect(button(host, "Preview the board")).toBeDisabled();
  await host.keyboard.press("ControlOrMeta+v");
  await party.look("paste", { host });
  await button(host, "Preview the board").click();
  await button(host, "Import 1 clue").click();
  await expect(button(host, /^Play Pasted cells$/i)).toBeFocused();

  await host.keyboard.press("ControlOrMeta+v");
  await button(host, "Import 1 clue").click();
  await expect(button(host, /^Play Pasted cells/i)).toHaveCount(2);
});

test("a grid has no columns, and its board takes the whole width", async ({ party }) => {
  const { host } = party;
  const grid = (word) => [200, 400, 600].map((value) => [value, ...[1, 2, 3].map((at) => `${word} ${value + at}`)]);
  const header = ["", "Rivers", "Metals", "Moons"];
  await party.drop("Grid.csv", [header, ...grid("This is clue"), [], header, ...grid("Answer")].join("\n"));
  await expect(host.getByText("Read as a grid")).toBeVisible();
  await expect(host.getByRole("region", { name: "Columns" })).toBeHidden();
  await host.setViewportSize({ width: 900, height: 600 });
  await party.look("grid-small", { host });
  await button(host, "Import 9 clues").click();
  await expect(button(host, "Play Grid")).toBeVisible();
});
