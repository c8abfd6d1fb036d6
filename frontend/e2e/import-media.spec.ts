import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { button, choose, test } from "./party";

const png = PNG.sync.write(new PNG({ width: 8, height: 8 }));
const picture = (name) => ({ name, type: "image/png", bytes: png });
const totals = (page) => page.getByRole("list", { name: "Totals" });
const sheet = (...pictures) =>
  [
    "Category,Value,Question,Answer,Picture",
    ...pictures.map((name, at) => `Flags,${(at + 1) * 200},Whose is it?,Country ${at},${name}`),
  ].join("\n");

test("pictures are dropped with their sheet, or added while it waits", async ({ party }) => {
  const { host } = party;
  const flags = { name: "Flags.csv", type: "text/csv", bytes: sheet("peru.png", "mali.png", "laos.png") };
  await party.dropTogether([picture("peru.png"), flags, picture("holiday.png")]);
  await expect(totals(host)).toContainText("1 of 3 media files");
  await expect(host.getByText(/Left out.*holiday\.png/)).toBeVisible();
  await party.look("media", { host });

  await party.dropTogether([picture("mali.png")]);
  await expect(totals(host)).toContainText("2 of 3 media files");
  const chooser = host.waitForEvent("filechooser");
  await button(host, "Add files…").click();
  await (await chooser).setFiles({ name: "laos.png", mimeType: "image/png", buffer: png });
  await expect(button(host, "Add files…")).toBeHidden();
  await button(host, "Import 3 clues").click();
  await expect(button(host, "Play Flags")).toBeFocused();

  await choose(host, "Flags", "Export");
  await expect(host.getByRole("radio", { name: /CSV with its media/ })).toBeVisible();
  await party.look("export-media", { host });
});

test("a link to this computer is listed as not downloaded", async ({ party }) => {
  const { host } = party;
  await party.drop("Flags.csv", sheet(`${party.server.loopback}/peru.png`));
  await expect(host.getByRole("region", { name: /warning/ })).toContainText(/plays without its picture.*peru\.png/);
  await expect(totals(host)).toContainText("0 of 1 media files");
  await party.look("link", { host });
  await button(host, "Import 1 clue").click();
  await expect(button(host, "Play Flags")).toBeVisible();
});

test("downloads show their progress, hold the import back, and can be stopped", async ({ party }) => {
  const { host } = party;
  // The server downloads only from the internet, so its real offer is given a progress here.
  let downloading = { done: 1, total: 8 };
  let stop: () => void;
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  await host.route("**/api/imports", async (route) => {
    const offers = await (await route.fetch({ url: `${party.server.loopback}/api/imports` })).json();
    await route.fulfill({ json: offers.map((offer) => ({ ...offer, downloading })) });
  });
  await host.route("**/api/imports/*", (route) => stopped.then(() => route.continue()));
  await party.drop("pub-quiz.csv");
  await expect(host.getByText("1 of 8 links")).toBeVisible();
  downloading = { done: 5, total: 8 };
  await expect(host.getByRole("progressbar")).toHaveJSProperty("value", 5);
  await party.look("downloading", { host });

  await button(host, "Import 5 clues once downloaded").click();
  await expect(button(host, "Waiting for the downloads…")).toBeVisible();
  const stopping = host.waitForResponse((response) => response.url().endsWith("/downloads"));
  await button(host, "Stop downloading").click();
  expect((await stopping).ok()).toBe(true);
  stop();
  await expect(button(host, "Play Pub Quiz")).toBeFocused();
  await host.unrouteAll({ behavior: "ignoreErrors" });
});
