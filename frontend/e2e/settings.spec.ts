import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, choose, phase, test } from "./party";

const dialog = (host, name) => host.getByRole("dialog", { name });
const board = (host, name) => button(host, `More for ${name}`);

async function rename(host, from, to) {
  await choose(host, from, "Rename");
  await host.getByRole("dialog").getByRole("textbox").fill(to);
  await host.keyboard.press("Enter");
  await expect(board(host, to)).toBeVisible();
}

test("a newcomer gets to a game in one click, and revokes a TV from Settings", async ({ party }) => {
  const { host } = party;
  await expect(button(host, "Try a sample game")).toBeVisible();
  await party.look("welcome", { host });
  await expectAccessible(host);
  await button(host, "Try a sample game").click();
  await phase(host, "lobby");
  const tv = await party.pairTv();
  await party.join("Ada");
  await party.press("Space", "Start");
  await expect(tv.locator('[data-phase="lobby"]')).toBeHidden();

  await host.evaluate(() => window.dispatchEvent(new CustomEvent("parlor:desktop", { detail: "settings" })));
  const devices = host.getByRole("region", { name: "Paired devices" }).getByRole("listitem");
  await expect(devices).toHaveText([/^TV.*Chrome on .*127\.0\.0\.1.*connected now/, /^Host.*this one$/]);
  await party.look("settings-in-game", { host });
  await button(devices.first(), "Revoke").click();
  await button(dialog(host, "Revoke this device?"), "Revoke").click();
  await expect(devices).toHaveCount(1);
  await expect(tv.getByLabel("TV code")).toBeVisible();
});

test("a backup is saved and restored, the restore is taken back, and the data is moved", async ({ party }) => {
  const { host } = party;
  await rename(host, "House Quiz", "Before");
  await button(host, "Settings").click();
  await expect(button(host, "Change the port")).toBeDisabled();
  await party.look("settings", { host });
  await expectAccessible(host);
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Back up everything…").click()]);
  expect(download.suggestedFilename()).toMatch(/^Parlor \d{4}-\d\d-\d\d\.parlorbackup$/);
  const saved = readFileSync(await download.path());
  await host.keyboard.press("Escape");
  await rename(host, "Before", "After");

  async function restoreFile(buffer) {
    const [chooser] = await Promise.all([host.waitForEvent("filechooser"), button(host, "Choose a file…").click()]);
    await chooser.setFiles({ name: "mine.parlorbackup", mimeType: "application/octet-stream", buffer });
    await button(dialog(host, "Restore “mine.parlorbackup”?"), "Restore").click();
  }
  await button(host, "Settings").click();
  await button(host, "Restore…").click();
  await restoreFile(saved.subarray(0, saved.length / 2));
  await expect(dialog(host, /failed/)).toContainText("damaged or cut short. Nothing was changed.");
  await button(host, "OK").click();
  await restoreFile(saved);
  await expect(board(host, "Before")).toBeVisible();

  await button(host, "Settings").click();
  await button(host, "Restore…").click();
  const replaced = host.getByRole("listitem").filter({ hasText: "Before a backup was restored" });
  await expect(replaced).toBeVisible();
  await party.look("restore", { host });
  await button(replaced, "Restore").click();
  await button(dialog(host, /^Restore the backup of/), "Restore").click();
  await expect(board(host, "After")).toBeVisible();

  const elsewhere = mkdtempSync(join(tmpdir(), "parlor-moved-"));
  await button(host, "Settings").click();
  await button(host, "Move…").click();
  await host.getByLabel("Folder", { exact: true }).fill(elsewhere);
  await host.keyboard.press("Enter");
  await Promise.all([host.waitForEvent("load"), button(host, "Move it").click()]);
  await expect(board(host, "After")).toBeVisible();
  expect(readdirSync(elsewhere)).toContain("parlor.db");
  await party.server.kill();
  rmSync(elsewhere, { recursive: true });
});

test("after its database was damaged, Parlor offers the last backup", async ({ party }) => {
  const { host, server } = party;
  await rename(host, "House Quiz", "Precious");
  await server.kill("SIGTERM");
  const database = openSync(join(server.data, "parlor.db"), "r+");
  writeSync(database, Buffer.alloc(3 * 4096, "?"), 0, 3 * 4096, 2 * 4096);
  closeSync(database);

  await server.start();
  await host.goto(server.hostUrl);
  await expect(dialog(host, "Your boards could not be opened")).toContainText("The last backup was made");
  await party.look("damage", { host });
  await expectAccessible(host);
  await host.keyboard.press("Escape");
  await party.look("damage-put-off", { host });
  await button(host, "Restore them, or start afresh").click();
  await button(host, "Restore the last one").click();
  await expect(board(host, "Precious")).toBeVisible();
  await expect(host.getByRole("dialog")).toBeHidden();
});
