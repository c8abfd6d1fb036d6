import { join } from "node:path";
import { expect } from "@playwright/test";
import { playTheme } from "./heist";
import { openConsole, switchOn, Walker } from "./hunt";
import { button, buzzer, phase, test } from "./party";

const folder = join(import.meta.dirname, "../../docs/images");
const guests = ["Ada", "Bo", "Grandad", "Priya", "Zoë"];

async function save(name, page) {
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(folder, `${name}.jpg`), quality: 82, animations: "disabled" });
}

async function gather(party, names) {
  const tv = await party.pairTv();
  const phones = [];
  for (const name of names) phones.push(await party.join(name));
  await expect(tv.getByText(`${names.length} in the parlor`)).toBeVisible();
  await party.press("Space", "Start the game");
  return { tv, phones };
}

test("the quiz", async ({ party }) => {
  const { host } = party;
  async function wear(look) {
    await button(host, "Settings").click();
    await host.getByRole("radiogroup", { name: "Look", exact: true }).getByRole("radio", { name: look }).check();
    await button(host, "Save").click();
    await expect(party.tv.locator(`[data-look="${look.toLowerCase()}"]`)).toBeVisible();
  }
  const tile = (at) => host.getByRole("region", { name: "Board" }).getByRole("button").nth(at);

  await button(host, "Play House Quiz").click();
  const { tv, phones } = await gather(party, guests);
  const [ada, bo] = phones;
  await party.press("Space", "Show the board");
  for (const [at, seat] of [
    [0, 1],
    [5, 3],
    [1, 4],
    [15, 2],
    [20, 5],
    [16, 1],
    [25, 3],
    [10, 4],
    [6, 1],
  ]) {
    await tile(at).click();
    await party.press(`${seat}`, "Open buzzers");
    await party.press("y", "Right");
    await party.press("Space", "Back to the board");
  }
  for (const look of ["Conspiracy", "Circus"]) {
    await wear(look);
    await save(look.toLowerCase(), tv);
  }

  await wear("Classic");
  await tile(11).click();
  await party.press("Space", "Open buzzers");
  await expect(buzzer(bo)).toHaveAttribute("data-state", "open");
  await save("phone", bo);
  await party.buzz(ada);
  await buzzer(bo).tap();
  await expect(tv.getByText("2nd to buzz")).toBeVisible();
  await save("classic", tv);
  await save("control-panel", host);

  await party.press("y", "Right");
  await button(host, "End game").click();
  await button(host, "End the game").click();
  await phase(tv, "podium");
  await save("podium", tv);
});

test("Blanks", async ({ party }) => {
  await button(party.host, "Blanks").click();
  await button(party.host, /^Play /)
    .first()
    .click();
  const { tv } = await gather(party, guests);
  await phase(tv, "submitting");
  await save("blanks", tv);
});

test("Heist", async ({ party }) => {
  await playTheme(party);
  const { tv } = await gather(party, guests);
  await expect(tv.getByText("On the case")).toBeVisible();
  await save("heist", tv);
});

test("Hunt", async ({ party }) => {
  await openConsole(party);
  const { page } = await Walker.join(party, await switchOn(party), "Ada");
  await save("hunt", page);
});
