import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cell, choose, field, findings, hand, newBoard, picture, saved, write } from "./editing";
import { button, test } from "./party";

async function drag(page, from, ...over) {
  await from.hover();
  await page.mouse.down();
  for (const target of over) await target.hover();
  await page.mouse.up();
}

test("clues and categories are dragged, copied to another board, and put back by undo", async ({ party }) => {
  const { host } = party;
  await button(host, "Edit House Quiz").click();
  const words = (key) => cell(host, key).locator("p, span").first();
  const [clue, other, title] = await Promise.all(["1.1.1", "1.2.2", "1.1.0"].map((key) => words(key).textContent()));
  await cell(host, "1.1.4").click();
  await party.look("editor-full", { host });

  await drag(host, cell(host, "1.1.1"), cell(host, "1.2.2"));
  await expect(words("1.2.2")).toHaveText(clue);
  await expect(words("1.1.1")).toHaveText(other);
  await drag(host, cell(host, "1.1.0"), cell(host, "1.3.0"));
  await expect(words("1.3.0")).toHaveText(title);
  await expect(words("1.1.2")).toHaveText(clue);
  await drag(host, cell(host, "1.1.2"), button(host, /^Round Two/), cell(host, "2.6.5"));
  await expect(words("2.6.5")).toHaveText(clue);

  for (let steps = 0; steps < 3; steps++) await host.keyboard.press("Control+z");
  await expect(words("1.1.1")).toHaveText(clue);
  await expect(button(host, "Undo")).toBeDisabled();
  await host.keyboard.press("Control+Shift+z");
  await expect(words("1.1.1")).toHaveText(other);

  await cell(host, "1.1.0").click();
  await host.keyboard.press("Control+c");
  await expect(cell(host, "1.1.0")).toBeFocused();
  await button(host, "Library").click();
  await newBoard(host);
  await host.keyboard.press("PageDown");
  await host.keyboard.press("Control+v");
  await expect(words("2.1.0")).toHaveText(title);
  await expect(words("2.1.1")).toHaveText(other);
  await host.setViewportSize({ width: 900, height: 600 });
  await cell(host, "2.1.1").click();
  await party.look("editor-small", { host });
});

test("a block of cells is pasted, and wagers are scattered over it", async ({ party }) => {
  const { host } = party;
  await newBoard(host);
  const text = 'Birds\t\tFish\t\r\nIt hoots\tOwl\tIt is flat\tSole\r\n"Two\nlines"\tDove\tIt is long\tEel\r\n';
  await hand(cell(host, "1.1.0"), "paste", { text });
  await host.getByRole("radio", { name: /each with its answer/ }).check();
  await party.look("editor-paste", { host });
  await button(host.getByRole("dialog"), "Paste").click();
  await expect(cell(host, "1.2.2")).toContainText(/It is long.*Eel/);
  await expect(cell(host, "1.1.0")).toBeFocused();
  await button(host, "Scatter wagers").click();
  await expect(host.locator("[data-place]").filter({ hasText: "Wager" })).toHaveAttribute("data-place", /1\.[12]\.2/);
});

test("a draft saves with its problems, and the list of them leads to each", async ({ party }) => {
  const { host } = party;
  await newBoard(host);
  await write(host, "Birds", "It hoots", "", "Long ".repeat(80), "Owl");
  await choose(host, "Kind of clue", "Video");
  await field(host, "Link to the video").fill("youtu.be/abc?t=1m30s");
  await host.keyboard.press("Enter");
  await expect(field(host, "Start of the clip")).toHaveValue("1:30");
  await field(host, "End of the clip").fill("95");
  await expect(host.getByText("https://youtu.be/abc?start=90&end=95")).toBeVisible();
  await field(host, "Answer").fill("Dove");

  await cell(host, "1.1.4").click();
  await choose(host, "Kind of clue", "Picture");
  await field(host, "Link to the picture").fill(`${party.server.loopback}/owl.png`);
  await host.keyboard.press("Enter");
  await expect(host.getByText(/leads to this computer/)).toBeVisible();
  const notes = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("notes") };
  await hand(host.locator('[data-side="question"]'), "drop", { files: [notes] });
  await expect(host.getByText(/Use a JPEG, PNG/)).toBeVisible();

  await button(host, "The Final").click();
  await write(host, "Ends");
  await saved(host);
  await expect(findings(host).getByRole("button")).toHaveText([
    /Must fix.*Birds, \$200.*no answer/,
    /Must fix.*The Final.*will not be played/,
    /Check.*Birds, \$400.*too small to read/,
    /Check.*Birds, \$600.*needs the internet/,
  ]);
  await button(findings(host), /no answer/).click();
  await expect(field(host, "Answer")).toBeFocused();
  await party.look("editor-problems", { host });

  const opened = host.waitForEvent("popup");
  await button(host, "Print answer sheet").click();
  await expect((await opened).getByRole("row").nth(1)).toContainText(/\$400.*Long.*Owl/s);
});

async function openTwice(host) {
  await newBoard(host);
  await write(host, "Birds");
  await saved(host);
  const memory = await host.evaluate(() => ({ ...sessionStorage }));
  const second = await host.context().newPage();
  await second.addInitScript((memory) => Object.assign(sessionStorage, memory), memory);
  await second.goto(host.url());
  return second;
}

test("when two windows change one board, the host chooses, and the other is kept", async ({ party }) => {
  const { host } = party;
  const second = await openTwice(host);
  await field(second, "Clue").fill("Written there");
  await saved(second);

  await field(host, "Clue").fill("Written here");
  await expect(host.getByRole("dialog", { name: /changed in another window/ })).toBeVisible();
  await party.look("editor-conflict", { host });
  await button(host, "Use the other window’s").click();
  await expect(field(host, "Clue")).toHaveValue("Written there");
  await button(host, "History").click();
  await button(host, "Restore").first().click();
  await expect(field(host, "Clue")).toHaveValue("Written here");

  await second.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(field(second, "Clue")).toHaveValue("Written here");
});

test("changes that two windows made to different clues can both be kept", async ({ party }) => {
  const { host } = party;
  const second = await openTwice(host);
  await field(second, "Answer").fill("There");
  await saved(second);
  await field(host, "Clue").fill("Here");
  await expect(host.getByRole("dialog")).toContainText("Last changed there: Birds, $200");
  await button(host, "Keep both").click();
  await saved(host);
  await second.reload();
  await expect(cell(second, "1.1.1")).toContainText(/Here.*There/);
});

test("Tab writes a board as Enter does, and a file follows its clue if that moves meanwhile", async ({ party }) => {
  const { host } = party;
  await newBoard(host);
  for (const text of ["Birds", "It hoots", "Owl", "It coos", "Dove"]) {
    await host.keyboard.type(text);
    await host.keyboard.press("Tab");
  }
  const held = {};
  held.promise = new Promise((resolve) => Object.assign(held, { resolve }));
  await host.route("**/api/media", (route) => held.promise.then(() => route.continue()));
  await hand(cell(host, "1.1.1"), "drop", { files: [picture()] });
  await expect(cell(host, "1.1.1")).toContainText("Adding the file");
  await host.keyboard.press("Alt+ArrowDown");
  held.resolve();
  await expect(cell(host, "1.1.2")).toContainText(/Picture.*It hoots.*Owl/);
  await expect(cell(host, "1.1.1")).toHaveText("$200It coosDove");

  const clip = readFileSync(join(import.meta.dirname, "boards", "bars.webm")).subarray(0, 100);
  await hand(cell(host, "1.1.1"), "drop", { files: [{ name: "cut.webm", mimeType: "video/webm", buffer: clip }] });
  await expect(host.getByText(/cannot be played here/)).toBeVisible();
});
