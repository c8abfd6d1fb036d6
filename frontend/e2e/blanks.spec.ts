import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import {
  cards,
  entries,
  named,
  playCards,
  playDeck,
  printed,
  question,
  reveal,
  says,
  select,
  writeIns,
} from "./blanks";
import { Director } from "./director";
import { button, connected, test } from "./party";

const markup = '<img src=x onerror="throw 1"> & <b>co</b>';

/** Plays a write-in and a printed card, and returns their words. */
async function writeIn(phone) {
  const second = await printed(phone).first().textContent();
  await writeIns(phone).first().tap();
  await expect(phone.getByLabel("Write your own card")).toBeFocused();
  await phone.keyboard.type(markup);
  await button(phone, "Done").tap();
  await printed(phone).first().tap();
  await expect(question(phone)).toContainText(`${markup} and ${second}.`);
  await button(phone, "Play these cards").tap();
  return [markup, second];
}

test("three phones with no TV play to a winner, through a reconnect, and stay for a quiz", async ({ party }) => {
  test.slow();
  const { host } = party;
  // With five write-ins, these make three hands and one to swap for.
  await playDeck(party, ["I packed ___ and ___.", "We lost ___ and ___.", "They sell ___ and ___."], 27);
  const wifi = party.newWifi();
  const [ada, bo, cy] = [await party.join("Ada"), await party.join("Bo"), await party.join("Cy", wifi)];
  const phones = [ada, bo, cy];
  await host.getByRole("radio", { name: "3", exact: true }).click();
  await expect(ada.getByText("Win 3 trophies")).toBeVisible();
  await host.getByRole("checkbox", { name: "Write-in cards" }).click();
  await expect(ada.getByText("Write-ins")).toBeVisible();
  await button(host, /Start the game/).click();

  async function judge(boss, entryCount, card) {
    await reveal(boss, entryCount, boss === ada ? bo : ada);
    await select(boss, card);
    await expect(question(boss)).toContainText(card);
    await button(boss, "This one wins").tap();
  }

  let written = false;
  async function play(phone) {
    await expect(cards(phone)).toHaveCount(8);
    if (written || (await writeIns(phone).count()) === 0) return playCards(phone, 2);
    written = true;
    return writeIn(phone);
  }

  await test.step("one swaps, and the other fills two blanks in order", async () => {
    for (const phone of [bo, cy]) await expect(cards(phone)).toHaveCount(8);
    // The swap draws the whole pile, so this way someone holds a write-in, whatever the deal.
    const [swapper, player] = (await writeIns(bo).count()) > 0 ? [cy, bo] : [bo, cy];
    const old = await printed(swapper).allTextContents();
    await button(swapper, "Swap").tap();
    await expect(swapper.getByText(/sit this round out/).first()).toBeVisible();
    await button(swapper, "Swap and sit out").tap();
    await says(swapper, "You have a new hand");
    await button(swapper, "Hand").tap();
    const held = swapper.getByRole("region", { name: "Your hand" }).getByRole("listitem");
    await expect(held).toHaveCount(8);
    expect((await held.allTextContents()).filter((card) => old.includes(card))).toEqual([]);
    await button(swapper, "Back").tap();

    const [, second, third] = await printed(player).allTextContents();
    for (const at of [0, 1, 0]) await printed(player).nth(at).tap();
    await says(player, "Choose card 1 of 2");
    await expect(button(player, "Play these cards")).toBeDisabled();
    await printed(player).nth(2).tap();
    await expect(question(player)).toContainText(`${third} and ${second}.`);
    await button(player, "Play these cards").tap();
    await judge(ada, 1, third);
    await says(player, "You win the round!");
    await button(ada, "Next round").tap();
  });

  await test.step("the game holds for a phone, whose choice outlasts the gap and a reload", async () => {
    const first = await printed(cy).first().textContent();
    await printed(cy).first().tap();
    wifi.cut();
    await expect(bo.getByText(named("Cy", "to reconnect"))).toBeVisible();
    wifi.restore();
    await connected(cy);
    await expect(bo.getByText(named("Cy", "to reconnect"))).toBeHidden();
    await cy.reload();
    await expect(question(cy)).toContainText(`${first} and`);
    await question(cy).getByText(first).tap();
    await says(cy, "Choose card 1 of 2");
  });

  // Ada wins every round in which she plays.
  for (const [boss, winner, loser] of [
    [bo, ada, cy],
    [cy, ada, bo],
    [ada, bo, cy],
  ]) {
    const [card] = await play(winner);
    await play(loser);
    await judge(boss, 2, card);
    await says(winner, "You win the round!");
    await says(loser, "wins the round");
    await expect(question(loser)).toContainText(card);
    await button(boss, "Next round").tap();
  }
  expect(written).toBe(true);

  const [card] = await play(ada);
  await play(cy);
  await judge(bo, 2, card);
  await says(ada, "You win the game!");
  await says(cy, named("Ada", "wins the game"));
  const sentences = cy.getByRole("list", { name: "Winning sentences" }).getByRole("listitem");
  await expect(sentences).toHaveCount(5);
  await expect(sentences.last()).toContainText(card);
  await party.look("blanks-over", { ada, cy });
  await expectAccessible(cy);

  await button(host, /Next game/).click();
  await button(host.getByRole("dialog"), "Play House Quiz").click();
  for (const phone of phones) await expect(phone.getByText("House Quiz · 3 players")).toBeVisible();
  await expect(host.getByRole("dialog")).toBeHidden();
  await party.press("Space", "Start the game");
  await button(host, "Only I can see it").click();
  for (const phone of phones) await expect(phone.locator("[data-score]")).toHaveText("$0");
});

test("a round of two questions and a vote, with a watcher, a pause and a boss who leaves", async ({ party }) => {
  const { host } = party;
  await playDeck(party, ["I packed ___.", "We lost ___."], 40);
  const [ada, bo, cy] = [await party.join("Ada"), await party.join("Bo"), await party.join("Cy")];
  await host.getByRole("checkbox", { name: "Everyone votes" }).click();
  await expect(ada.getByText(/never for their own/)).toBeVisible();
  await host.getByRole("checkbox", { name: "Two questions" }).click();
  await expect(ada.getByText("Two questions")).toBeVisible();
  await expectAccessible(ada);
  await button(host, /Start the game/).click();

  await says(bo, named("Ada", "is the boss"));
  await button(ada, /^We lost/).tap();
  await expectAccessible(ada);
  await button(ada, "Ask this one").tap();
  await expect(question(bo)).toContainText("We lost");
  const di = await party.join("Di");
  await expect(di.getByText(/You’ll be dealt in/)).toBeVisible();

  const [adas] = await playCards(ada, 1);
  const [bos] = await playCards(bo, 1);
  await expect(ada.getByText(/Waiting for .?Cy.?\.$/)).toBeVisible();
  await expectAccessible(ada);
  await expectAccessible(cy);
  await playCards(cy, 1);

  // The second tap comes as soon as the first has had its effect, which no prompt would make stale.
  await expect(button(ada, "Turn over the first")).toBeEnabled();
  await button(ada, "Turn over the first").evaluate((turner) => {
    new MutationObserver((_, observer) => {
      if (!turner.textContent.includes("next")) return;
      observer.disconnect();
      turner.click();
    }).observe(turner, { subtree: true, characterData: true });
    turner.click();
  });
  await expect(button(ada, "Turn over the next")).toBeEnabled();
  await says(di, "Entry 1 of 3");
  await expectAccessible(ada);
  await reveal(ada, 3, di, 1);

  await expect(entries(bo)).toHaveCount(2);
  await expect(bo.getByRole("listitem").filter({ hasText: "Yours" })).toHaveText(`${bos}Yours`);
  await expectAccessible(bo);
  for (const [phone, card] of [
    [ada, bos],
    [bo, adas],
    [cy, bos],
  ]) {
    await select(phone, card);
    await button(phone, "Vote for this one").tap();
  }
  await says(di, named("Bo", "wins the round"));
  await expect(di.getByText("With 2 votes.", { exact: true })).toBeVisible();
  await expectAccessible(di);

  const director = await Director.of(party);
  await director.send("room.watch", {
    seat: director.view.desk.seats.find(({ name }) => name === "Di").seat,
    watching: true,
  });
  await expect(di.getByText(/You’re watching/)).toBeVisible();
  await button(ada, "Next round").tap();
  await says(di, named("Bo", "is the boss"));

  await button(bo, /^We lost/).tap();
  await director.send("pause");
  await says(bo, "Paused");
  await button(bo, "Rules").tap();
  await expect(bo.getByText("A hopeless hand?")).toBeVisible();
  await button(bo, "Back").tap();
  await director.send("resume");
  await expect(button(bo, /^We lost/)).toHaveAttribute("aria-pressed", "true");

  await button(bo, "Rules").tap();
  await button(bo, "Leave the game").tap();
  await button(bo, "Leave").tap();
  await says(bo, "You’ve left");
  await says(ada, "Waiting for players");
  await expect(ada.getByText(/The last round lost its boss/)).toBeVisible();
  await party.look("blanks-waiting", { ada, di });
});
