import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { button, buzzer, choose, phase, test, wager } from "./party";

const heard = (phone) => phone.locator("[aria-live=polite]");

/** Taps a button of the host's phone, which must be where a thumb reaches: in the lower three fifths. */
async function thumb(remote, name) {
  const target = button(remote, name).filter({ visible: true }).last();
  await expect(target).not.toHaveAttribute("aria-disabled", "true");
  await target.scrollIntoViewIfNeeded();
  const { y, height } = await target.boundingBox();
  expect(y + height, `${name} is in reach`).toBeGreaterThan(0.4 * remote.viewportSize().height);
  expect(height, `${name} is big enough`).toBeGreaterThanOrEqual(44);
  await target.tap();
}

test("a night is run from a phone with one thumb, heard on a screen reader, and passes axe", { tag: "@slow" }, async ({
  party,
}) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  await party.pairTv();
  const remote = await party.cohost();
  const door = await party.open("phone", await party.invite());
  await expect(door.getByLabel("Your name")).toBeVisible();
  await expectAccessible(door);
  const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];
  const check = async (moment, pages = { host, remote, ada }) => {
    await party.look(`remote-${moment}`, pages);
    for (const page of Object.values(pages)) await expectAccessible(page);
  };
  await check("lobby");

  await thumb(remote, "More");
  await check("more", { remote });
  await thumb(remote, "Settings");
  await remote.getByLabel("Show the clue’s words on the phones").check();
  await remote.getByLabel("Players pick clues on their phones").check();
  await check("settings", { remote });
  await thumb(remote, "Save");
  await thumb(remote, "TV and sound");
  await check("sound", { remote });
  await button(remote, "Close").tap();
  await thumb(remote, "Play");
  await thumb(remote, /^Start the game/);
  await thumb(remote, /^Show the board/);
  await phase(ada, "picking");
  await check("board", { host, remote, ada, bo });

  await thumb(remote, "Rivers 200");
  await expect(ada.getByRole("region", { name: "The clue" })).toHaveText("It flows through Cairo");
  await expect(heard(ada)).toContainText(/It flows through Cairo.*Wait for it/);
  await check("reading");
  await thumb(remote, /^Open buzzers/);
  await expect(heard(ada)).toContainText("Buzz!");
  await check("racing", { ada });
  await party.buzz(ada);
  await expect(heard(ada)).toContainText("You’re up");
  await expect(heard(bo)).toContainText(/Ada.*is answering/);
  await check("answering", { host, remote, ada, bo });
  await thumb(remote, /^Wrong/);
  await expect(buzzer(ada)).toHaveAttribute("data-state", "wrong");
  await check("wrong", { ada });
  await thumb(remote, /^Undo/);
  await thumb(remote, /^Right/);
  await expect(heard(ada)).toContainText("Right! – +$200");
  await check("right");
  await thumb(remote, /^Back to the board/);

  await thumb(remote, "Players");
  await check("players", { remote });
  await button(remote, /^Bo /).tap();
  await remote.getByLabel("Change the score by").fill("50");
  await check("player", { remote });
  await thumb(remote, "Add");
  await party.expectScores({ Ada: "$200", Bo: "$50" });
  await thumb(remote, "More");
  await thumb(remote, "Pause");
  await expect(heard(ada)).toContainText("Paused");
  await check("paused");
  await thumb(remote, /^Resume the game/);

  await party.skipToFinal();
  await check("wager");
  await wager(ada, 100);
  await wager(bo, 10);
  await expect(remote.getByText("2 of 2 wagers in")).toBeVisible();
  await thumb(remote, /^Show the clue/);
  await ada.getByLabel("Your answer").fill("Malta");
  await bo.getByLabel("Your answer").fill("Crete");
  await check("writing");
  for (const phone of [ada, bo]) await button(phone, /Lock in answer/).tap();
  await phase(remote, "finalJudge");
  await check("judging");
  await thumb(remote, "More");
  await thumb(remote, "End game");
  await thumb(remote, "End the game");
  await thumb(remote, "Play");
  await check("podium");
  await thumb(remote, "Recap and replay");
  await expect(remote.getByRole("region", { name: "Results" })).toContainText("Ada");
  await check("recap", { remote });
  await thumb(remote, "Watch the replay");
  await expect(party.tv.getByText("Replay", { exact: true })).toBeVisible();
  await thumb(remote, "Pause");
  await check("replay", { remote });
  await thumb(remote, "Close the replay");
  await thumb(remote, "Play again");
  await expect(heard(ada)).toContainText("You’re in");
});

test("the library, the import and the editor pass axe, and so do the ways in", async ({ party }) => {
  const { host, server } = party;
  await expect(button(host, "Play House Quiz")).toBeVisible();
  await expectAccessible(host);
  await party.drop("pub-quiz.csv");
  await expect(button(host, /^Import \d+ clue/)).toBeEnabled();
  await expectAccessible(host);
  await host.keyboard.press("Escape");
  await choose(host, "House Quiz", "Edit");
  await expect(host.getByRole("region", { name: "TV preview" })).toBeVisible();
  await expectAccessible(host);
  await button(host, "House rules").click();
  await expectAccessible(host);

  for (const [device, path, field] of [
    ["tv", "/tv", "TV code"],
    ["phone", "/", "Room code"],
  ]) {
    const page = await party.open(device, server.url + path);
    await expect(page.getByLabel(field)).toBeVisible();
    await expectAccessible(page);
  }
});
