import { expect } from "@playwright/test";
import { button, phase, scan, test } from "./party";

test("guests get in by the typed code, late, or with approval; and can be renamed and removed", async ({ party }) => {
  const { host, server } = party;
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  const code = (await host.getByText(/^Room [A-Z]{4}$/).textContent()).slice(-4);
  const ada = await party.open("phone", server.url);
  await ada.getByLabel("Room code").fill(code.toLowerCase());
  await ada.keyboard.press("Enter");
  await ada.getByLabel("Your name").fill("<b>Ada</b>");
  await button(ada, /^Join the game/).tap();
  await expect(tv.getByText("<b>Ada</b>")).toBeVisible();

  const twin = await party.knock("<B>ada</b>");
  await expect(twin.getByText(/already called/)).toBeVisible();

  await party.press("Space", "Start the game");
  await button(host, /^Who can join/).click();
  await host.getByLabel("Ask me before anyone joins").click();
  await party.look("door", { host });
  await host.keyboard.press("Escape");
  await expect(host.getByText("Who can join: those you let in")).toBeVisible();
  const bo = await party.join("Bo");
  await expect(button(host, "Let Bo in")).toBeVisible();
  await party.look("approval", { host, bo });
  await button(host, "Let Bo in").click();
  await phase(bo, "intro");

  await button(host, /^Bo /).click();
  await party.look("player", { host });
  await host.keyboard.type("-1,200\n");
  await party.expectScores({ Bo: "−$1,200" });
  await button(host, /^Bo /).click();
  await host.getByLabel("Name").fill("Bodil");
  await host.keyboard.press("Enter");
  await expect(tv.getByText("Bodil", { exact: true })).toBeVisible();

  await button(host, /^Bodil /).click();
  await button(host, "Remove from the game").click();
  await button(host, "Remove").click();
  await expect(tv.getByText("Bodil", { exact: true })).toBeHidden();
  await expect(bo.getByText(/removed/i).first()).toBeVisible();
});

test("the TV offers a QR code for the Wi-Fi", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  await button(host, "Address and Wi-Fi").click();
  await host.getByLabel("Wi-Fi name").fill("Maple House");
  await host.getByLabel("Wi-Fi password").fill("oak;elm");
  await party.look("network", { host });
  await host.keyboard.press("Enter");
  expect(await scan(tv, "Join the Wi-Fi")).toBe("WIFI:T:WPA;S:Maple House;P:oak\\;elm;;");
});

test("the host's page lets no stranger in, even with a link that has been used", async ({ party }) => {
  await expect(button(party.host, "Play House Quiz")).toBeVisible();
  for (const url of [`${party.server.url}/host`, party.server.hostUrl]) {
    const stranger = await party.open("phone", url);
    await expect(stranger.getByRole("heading", { name: "This page is for the host" })).toBeVisible();
  }
});

test("a lobby that no phone reaches shows the checklist", { tag: "@slow" }, async ({ party }) => {
  await button(party.host, "Play House Quiz").click();
  await expect(party.host.getByText("No phone has got through yet")).toBeVisible({ timeout: 90_000 });
  await expect(party.host.getByText("Firewall?")).toBeVisible();
  await party.look("checklist", { host: party.host });
});

test("a host who started the wrong board brings the guests along to the right one", async ({ party }) => {
  const { host } = party;
  await button(host, "Play House Quiz").click();
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.drop("pub-quiz.csv");
  await expect(host.getByText("Your file is waiting")).toBeVisible();
  await expect(host.getByRole("dialog")).toBeHidden();

  await button(host, "Back to the library").click();
  await button(host, "Pause and leave").click();
  await button(host, "Import 5 clues").click();
  await button(host, "Play Pub Quiz").click();
  await button(host, "Bring them along").click();
  await expect(tv.getByRole("heading", { name: "Pub Quiz" })).toBeVisible();
  await expect(ada.getByText("Pub Quiz · 1 player")).toBeVisible();
});

test("a latecomer scans the small code beside the scores", async ({ party }) => {
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  await tv.setViewportSize({ width: 1920, height: 1080 });
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await phase(tv, "picking");
  await party.join("Ada");
  await expect(tv.getByRole("list", { name: "Scores" })).toContainText("Ada");
  await party.look("latecomer", { tv });
});
