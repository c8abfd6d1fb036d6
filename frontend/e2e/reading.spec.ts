import { expect } from "@playwright/test";
import { button, test } from "./party";

const becomes = (page, column) => page.getByLabel(`${column} becomes`, { exact: true });
const count = (length, line) => Array.from({ length }, (_, at) => line(at)).join("\n");

test("a column is given another meaning, which the column that had it loses", async ({ party }) => {
  const { host } = party;
  await party.drop(
    "Rivers.csv",
    "Category,Value,Question,Answer,Auf Deutsch\nRivers,200,Through Cairo,The Nile,Der Nil\n",
  );
  const dialog = host.getByRole("dialog");
  await expect(dialog).toContainText("Read as a list of clues");
  await expect(dialog).toContainText("4 of 5 used");
  await expect(dialog).not.toContainText(/Cairo|The Nile/);
  await host.getByLabel("Name", { exact: true }).fill("Flüsse");

  // The arrow keys pass Category, Value and Clue on their way.
  await becomes(host, "Auf Deutsch").focus();
  for (let step = 0; step < 5; step++) await host.keyboard.press("ArrowDown");
  await expect(becomes(host, "Auf Deutsch")).toHaveValue("correctResponse");
  await expect(becomes(host, "Answer")).toHaveValue("");
  await expect(button(host, "Import 1 clue")).toBeEnabled();
  await expect(dialog).toContainText("4 of 5 used");
  await expect(dialog).not.toContainText(/The Nile|Der Nil/);

  await button(host, "Show clues and answers").click();
  await expect(host.getByRole("region", { name: "The board" })).toContainText("Der Nil");
  await button(host, "Import 1 clue").click();
  await expect(button(host, "Play Flüsse")).toBeFocused();
});

test("a refused file is put right in a dialog that holds still", async ({ party }) => {
  const { host } = party;
  await party.drop("odd.csv", "round,cat,row,clueText,correctResponse,clueType\n1,Cities,1,Peru's,Lima,SMELL\n");
  const dialog = host.getByRole("dialog");
  await expect(button(host, "Import")).toBeDisabled();
  await expect(dialog).toContainText("Lima");
  const column = await becomes(host, "clueType").elementHandle();
  await column.focus();
  await host.evaluate(() => document.fonts.ready);
  const place = await column.boundingBox();

  await column.selectOption({ label: "Don’t import" });
  await expect(dialog).toHaveAccessibleName("Ready to import");
  await expect(dialog).not.toContainText("Lima");
  expect(await column.boundingBox()).toEqual(place);
  await column.selectOption("clueType");
  await expect(button(host, "Import")).toBeDisabled();
  await expect(host.getByLabel("Name", { exact: true })).toHaveValue("Odd");
  await column.selectOption("");
  await expect(button(host, "Import 1 clue")).toBeEnabled();
  expect(await column.evaluate((element) => element === document.activeElement)).toBe(true);
  await button(host, "Import 1 clue").click();
  await expect(button(host, "Play Odd")).toBeVisible();
});

test("guessed columns show their samples, and what does not fit makes more boards", async ({ party }) => {
  const { host } = party;
  const clue = (at) => `Table ${Math.floor(at / 5)},${((at % 5) + 1) * 200},What is ${at} times two?,It is ${at * 2}`;
  await party.drop("Sums.csv", count(100, clue));
  const columns = host.getByRole("region", { name: "Columns" });
  await expect(columns.getByText("Guessed")).toHaveCount(4);
  await expect(columns).toContainText("What is 0 times two?");
  await expect(host.getByRole("list", { name: "Totals" })).toContainText("2 boards");
  await party.look("guessed", { host });
  await host.getByLabel("Board", { exact: true }).selectOption({ label: "Sums (2)" });
  await expect(host.getByRole("region", { name: "Board 2 of 2" })).toContainText("Table 19");
  await button(host, "Import 100 clues on 2 boards").click();
  await expect(button(host, "Play Sums (2)")).toBeVisible();
});

test("one show is found among thousands", async ({ party }) => {
  const { host } = party;
  const show = (at) => `${at + 1},1/7/2030,Jeopardy!,TOPIC ${at + 1},$200,Clue ${at},Answer ${at}`;
  await party.drop("shows.csv", `Show Number,Air Date,Round,Category,Value,Question,Answer\n${count(4000, show)}`);
  const picker = host.getByLabel("Show", { exact: true });
  const board = host.getByRole("region", { name: "The board" });
  await picker.selectOption({ index: 1 });
  await expect(board).toContainText("TOPIC 2");
  expect(await picker.locator("option").count()).toBeLessThan(200);

  await host.getByLabel("Show: search").fill("3777");
  await expect(host.getByText("1 found")).toBeVisible();
  await host.keyboard.press("Enter");
  await expect(board).toContainText("TOPIC 3777");
  await expect(host.getByLabel("Name", { exact: true })).toHaveValue(/3777/);
  await party.look("shows", { host });
  await button(host, "Import 1 clue").click();
  await expect(button(host, /^Play .*3777/)).toBeVisible();
});

test("27 columns leave the board and the warnings in sight in a small window", async ({ party }) => {
  const { host } = party;
  const template = await (await host.request.get(`${party.server.loopback}/api/csv/template`)).text();
  const clue = (at) => {
    const [round, column, row] = [Math.floor(at / 30) + 1, (Math.floor(at / 5) % 6) + 1, (at % 5) + 1];
    return `${round},${column},Topic ${round}.${column},,${row},,Clue ${at},${at % 25 === 7 ? "" : "Yes"}${",".repeat(19)}`;
  };
  await party.drop("Full.csv", `${template.split(/\r?\n/)[0]}\n${count(60, clue)}`);
  await expect(host.getByText("27 of 27 used")).toBeVisible();
  await party.look("columns", { host });
  await host.setViewportSize({ width: 900, height: 600 });
  await expect(host.getByRole("region", { name: /warnings/ })).toBeInViewport({ ratio: 0.99 });
  await expect(host.getByRole("figure").first()).toBeInViewport({ ratio: 0.5 });
  await expect(button(host, "Import 60 clues")).toBeInViewport({ ratio: 0.99 });
  await party.look("columns-small", { host });
  await button(host, "Show clues and answers").click();
  await becomes(host, "ballpark").scrollIntoViewIfNeeded();
  await expect(host.getByRole("region", { name: /warnings/ })).toBeInViewport({ ratio: 0.99 });
  await party.look("uncovered-small", { host });
});
