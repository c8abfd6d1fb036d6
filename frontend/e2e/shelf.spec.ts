import { expect } from "@playwright/test";
import { button, choose, phase, test } from "./party";

const card = (page, name) => page.getByRole("listitem").filter({ has: button(page, `Play ${name}`) });
const search = (page) => page.getByRole("searchbox", { name: "Search boards" });
const small = { width: 900, height: 600 };

async function add(party, name, rows, header = "Category,Value,Question,Answer") {
  await party.drop(`${name}.csv`, `${header}\n${rows}`);
  await button(party.host.getByRole("dialog"), /^Import/).click();
  await expect(button(party.host, `Play ${name}`)).toBeFocused();
}

/** Calls the server as the host's page would. */
const call = (host, method, path, body) =>
  host.evaluate(
    async ({ method, path, body }) => {
      const headers = { Authorization: `Bearer ${sessionStorage.getItem("parlor.host")}` };
      return (await fetch(path, { method, headers, body: JSON.stringify(body) })).json();
    },
    { method, path, body },
  );

test("a search finds names first, and shows the clue that it found", async ({ party }) => {
  const { host } = party;
  await add(party, "Zanzibar Nights", "Spices,200,A dried bud,Clove");
  await add(party, "Islands", "Africa,200,Stone Town is on this island,Zanzíbar\nAfrica,400,Home of the lemurs,");
  await expect(card(host, "Zanzibar Nights")).toContainText("Ready");
  await expect(card(host, "Islands")).toContainText("1 problem");

  await host.keyboard.press("ControlOrMeta+k");
  await host.keyboard.type("zanzibar");
  await expect(host.getByRole("listitem")).toHaveText([/Zanzibar Nights/, /Islands.*Zanzíbar/]);
  await expect(card(host, "Islands").getByRole("mark")).toHaveText("Zanzíbar");
  await party.look("search", { host });

  await host.keyboard.type(" & xyzzy");
  await expect(host.getByText("No board has “zanzibar & xyzzy”")).toBeVisible();
  await party.look("search-empty", { host });
  await host.keyboard.press("Escape");
  await expect(card(host, "House Quiz")).toBeVisible();
  await expect(search(host)).toHaveValue("");
  await expect(search(host)).toBeFocused();

  await search(host).fill("xyzzy");
  await add(party, "Metals", "Metals,200,Fe,Iron");
  await expect(search(host)).toHaveValue("");
});

test("a board is duplicated and renamed from the keyboard", async ({ party }) => {
  const { host } = party;
  const item = (name) => host.getByRole("menuitem", { name });
  await button(host, "More for House Quiz").press("ArrowUp");
  await expect(item("Delete")).toBeFocused();
  await host.keyboard.press("ArrowDown");
  await expect(item("Edit")).toBeFocused();
  await host.keyboard.press("Escape");
  await expect(host.getByRole("menu")).toBeHidden();
  await host.keyboard.press("Enter");
  await expect(item("Edit")).toBeFocused();
  await host.keyboard.press("d");
  await host.keyboard.press("Enter");
  await expect(button(host, "Play House Quiz (copy)")).toBeFocused();

  await host.keyboard.press("Tab");
  await host.keyboard.press("Enter");
  await item("Rename").press("Enter");
  await expect(host.getByLabel("Name", { exact: true })).toBeFocused();
  await party.look("rename", { host });
  await host.keyboard.type("Friday");
  await host.keyboard.press("Enter");
  await expect(button(host, "More for Friday")).toBeFocused();
  await host.reload();
  await expect(card(host, "Friday")).toContainText("60 clues and a Final");
  await expect(card(host, "House Quiz")).toBeVisible();
});

test("a deleted board comes back by Undo or from the bin, until it is deleted for good", async ({ party }) => {
  const { host } = party;
  await choose(host, "House Quiz", "Delete");
  await expect(host.getByText("“House Quiz” is in the bin.")).toBeVisible();
  await expect(card(host, "House Quiz")).toBeHidden();
  await expect(button(host, "Undo")).toBeFocused();
  await party.look("deleted", { host });
  await host.keyboard.press("Enter");
  await expect(button(host, "Play House Quiz")).toBeFocused();

  const throwAway = async () => {
    await choose(host, "House Quiz", "Delete");
    await expect(button(host, "Undo")).toBeVisible();
    await button(host, "Bin").click();
    await expect(host.getByText(/^Deleted /)).toBeVisible();
  };
  await throwAway();
  await party.look("bin", { host });
  await button(host, "Restore House Quiz").click();
  await expect(host.getByText("The bin is empty")).toBeVisible();
  await button(host, "Library").click();

  await throwAway();
  await button(host, "Delete for good: House Quiz").click();
  await button(host, "Cancel").click();
  await button(host, "Delete for good: House Quiz").click();
  await button(host, "Delete for good").click();
  await expect(host.getByText("The bin is empty")).toBeVisible();
  await party.look("bin-empty", { host });
  await button(host, "Library").click();
  await expect(host.getByRole("region", { name: "Quiz boards" })).toBeVisible();
  await expect(card(host, "House Quiz")).toBeHidden();
});

test("a long library is drawn as it is scrolled, in the order that was chosen", async ({ party }) => {
  const { host } = party;
  await add(party, "Last Word", "final,Rivers,Through Cairo,The Nile", "round,cat,clueText,correctResponse");
  await expect(card(host, "Last Word")).toContainText("Only a Final");
  for (let number = 1; number <= 50; number++) {
    const { id } = await call(host, "POST", "/api/library", { kind: "quiz" });
    await call(host, "PUT", `/api/library/${id}/name`, { name: `Week ${number}` });
  }
  await host.reload();
  await expect(host.getByRole("listitem").first()).toContainText(/Week 50.*No clues yet/);
  await expect(card(host, "Week 1")).not.toBeAttached();
  await expect(async () => {
    await host.getByRole("listitem").last().scrollIntoViewIfNeeded();
    expect(await card(host, "House Quiz").count()).toBe(1);
  }).toPass({ intervals: [50] });

  await host.getByLabel("Sort by").selectOption("Name");
  await host.reload();
  await expect(
    host
      .getByRole("listitem")
      .filter({ hasText: /Week \d/ })
      .nth(1),
  ).toContainText(/Week 2\D/);
  await party.look("many", { host });
  await add(party, "Zoo", "Birds,200,It hoots,Owl");
  await expect(card(host, "Zoo")).toBeInViewport();

  await host.setViewportSize(small);
  await button(host, "More for Zoo").click();
  await expect(host.getByRole("menu")).toBeInViewport({ ratio: 0.99 });
  await party.look("menu-small", { host });
});

test("the answer sheet opens in a tab, even past a pop-up blocker", async ({ party }) => {
  const { host } = party;
  await expect(button(host, "Play House Quiz")).toBeVisible();
  await host.evaluate(() => {
    const open = window.open;
    window.open = () => {
      window.open = open;
      return null;
    };
  });
  await choose(host, "House Quiz", "Print answer sheet");
  const [sheet] = await Promise.all([host.context().waitForEvent("page"), button(host, "Open it").click()]);
  await expect(sheet).toHaveTitle(/House Quiz/);
});

test("a board's menu starts a rehearsal", async ({ party }) => {
  const { host } = party;
  await host.setViewportSize(small);
  await expect(card(host, "House Quiz")).toContainText("Ready");
  await party.look("library-small", { host });
  await choose(host, "House Quiz", "Rehearse");
  await phase(host, "lobby");
});
