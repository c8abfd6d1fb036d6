import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Guest } from "./guest";
import { button, choose, phase, test } from "./party";

const join = (party, name) => Guest.join(party, name, { awake: true });
const players = (host) => host.getByRole("region", { name: "Players" });

async function openDecks(host) {
  await host
    .getByRole("navigation")
    .getByRole("button", { name: /^Blanks/ })
    .click();
}

test("a quiz's crowd moves on to Blanks, where the host picks who plays and plays too", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  const names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit"];
  const guests = {};
  for (const name of names) guests[name] = await join(party, name);
  await party.press("Space", "Start the game");
  await button(host, "Only I can see it").click();
  await button(host, "End game").click();
  await button(host.getByRole("dialog"), "End the game").click();
  await button(host, "Next game").click();
  await expect(button(host, "Play House Deck")).toBeVisible();
  await party.look("next-game", { host });
  await expectAccessible(host);
  await host.getByLabel("Search the library").fill("house deck");
  await expect(button(host, "Play Top Secret")).toBeHidden();
  await button(host, "Play House Deck").click();

  await expect(players(host)).toContainText("10 of 10 places");
  await button(host, "Let Kit play").click();
  await expect(host.getByRole("alert")).toContainText("This game takes 10 players");
  await button(host, "Have Jo watch").click();
  await button(host, "Let Kit play").click();
  await button(host, "Have Ivy watch").click();
  await button(host, "Play too, on this screen").click();
  await host.getByLabel("Your name").fill("Host");
  await host.keyboard.press("Enter");
  await expect(button(host, "Have Host watch")).toBeVisible();
  await host.getByLabel("Weird Inventions").click();
  await host.getByLabel("A bot plays too").click();
  await guests.Jo.sees(({ tv }) => tv.settings?.bot && tv.extensions?.includes("Weird Inventions"));
  expect(guests.Jo.view.watching).toBe(true);
  await party.look("blanks-lobby", { host });
  await expectAccessible(host);

  await button(host, /^Start the game/).click();
  const seat = host.frameLocator("iframe");
  await phase(seat, "submitting");
  await party.look("blanks-seat", { host });
  await host.reload();
  await phase(seat, "submitting");
  await expect(host.getByTitle("Your seat")).toBeVisible();

  await test.step("the host's keys work from their hand, and their seat stays while their screen is the TV", async () => {
    await seat.locator("body").click();
    await host.keyboard.press("v");
    await expect(host.getByTitle("Your seat")).toBeHidden();
    await phase(seat, "submitting");
    await host.keyboard.press("v");
    await expect(host.getByTitle("Your seat")).toBeVisible();
  });

  await button(host, "End game").click();
  await button(host.getByRole("dialog"), "End the game").click();
  await button(host, "Next game").click();
  await button(host, "Play House Quiz").click();
  // All of the guests, and not the host, who now sees the answers.
  await expect(players(host)).toContainText("11 of 11 connected");
  await expect(players(host)).toContainText("Ivy");
});

test("the host moves a stuck round on, and the game outlives a crash", async ({ party }) => {
  const { host, server } = party;
  await openDecks(host);
  await button(host, "Play Top Secret").click();
  await expect(host.getByText("Blanks needs 3 players with a phone")).toBeVisible();
  const remote = await party.cohost();
  const [, bo] = [await join(party, "Ada"), await join(party, "Bo"), await join(party, "Cy")];
  await button(remote, /^Start the game/).tap();
  const { hand, tv } = await bo.sees((view) => view.can.submit && view);
  await bo.send("submit", { plays: hand.slice(0, tv.question.takes).map(({ card }) => ({ card })) });
  await expect(host.getByRole("heading", { name: /Waiting for .Cy/ })).toBeVisible();
  await party.look("blanks-round", { host, remote });
  await expectAccessible(host);

  await party.press("m", "Go on without waiting");
  await button(host.getByRole("dialog"), "Go on without waiting").click();
  // A question stays even if the key is pressed in the very frame that offers it.
  await host.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.body.textContent.includes("Draw the winner by lot")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "m" }));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await party.press("m", "Turn all the cards over");
  await button(host.getByRole("dialog"), "Draw the winner by lot").click();
  await expect(host.getByRole("heading", { name: /Bo. wins the round/ })).toBeVisible();
  await party.look("blanks-result", { host, remote });

  await server.kill("SIGKILL");
  await server.start();
  await expect(host.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(players(host).getByRole("listitem").filter({ hasText: "Bo" }).locator("strong")).toHaveText("1");
});

test("simulated players play a rehearsal by themselves", async ({ party }) => {
  const { host } = party;
  await openDecks(host);
  await choose(host, "House Deck", "Rehearse");
  await party.press("Space", "Start the game");
  await expect(host.getByRole("heading", { name: /has turned over/ })).toBeVisible();
  await host.keyboard.press("v");
  await expect(button(host, /Control panel/)).toBeVisible();
  await party.look("blanks-stage", { host });
});
