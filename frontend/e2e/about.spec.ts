import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, test } from "./party";

/** What the binary itself says that it is made of, as "name version". */
function linkedModules() {
  const record = execFileSync("go", ["version", "-m", process.env.PARLOR_BIN ?? ""], { encoding: "utf8" });
  return [...record.matchAll(/^\tdep\t(\S+)\t(\S+)/gm)].map(([, name, version]) => `${name} ${version}`);
}

test("About has the licence of all that is in the binary, and fetches them only when asked", async ({ party }) => {
  const { host } = party;
  const fetched = () =>
    host.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("licences")));
  await button(host, "About").click();
  await expect(button(host, "Show the licences")).toBeVisible();
  await party.look("about", { host });
  expect(await fetched()).toBe(false);

  await button(host, "Show the licences").click();
  const works = host.getByRole("list", { name: "Licences" }).getByRole("listitem");
  await expect(works.first()).toContainText("Parlor");
  await expect.poll(fetched).toBe(true);
  const listed = await works.locator("summary").allTextContents();
  const linked = linkedModules();
  expect(linked).toContainEqual(expect.stringContaining("modernc.org/sqlite"));
  expect(listed).toEqual(expect.arrayContaining(linked));
  const bundled = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
  expect(listed.map((work) => work.split(" ")[0])).toEqual(
    expect.arrayContaining(["Go", "github.com/wailsapp/go-webview2", "@preact/signals-core", ...bundled]),
  );

  const font = works.filter({ hasText: "@fontsource/fraunces" });
  await font.locator("summary").click();
  await expect(font.getByText("SIL OPEN FONT LICENSE Version 1.1")).toBeVisible();
  await party.look("licences", { host });
  await expectAccessible(host);
});
