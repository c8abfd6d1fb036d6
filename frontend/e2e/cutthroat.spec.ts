import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Director } from "./director";
import { button, buzzer, phase, test } from "./party";

const noClocks = { buzzSeconds: 0, answerSeconds: 0, ballparkSeconds: 0, typingSeconds: 0 };
const cutthroat = { cheatSheet: true, callouts: true, sandbag: true, bait: true, rivals: true, powerUps: true };
const rivers = { 200: "The Nile", 400: "The Seine", 600: "The Tiber", 800: "The Thames" };

const heading = (phone, name) => expect(phone.getByRole("heading", { name })).toBeVisible();
const region = (phone, name) => phone.getByRole("region", { name, exact: true });
const key = (phone) => button(phone, "Secret drawer");

async function seatThree(party) {
  await party.play("clue-types.csv");
  const phones = { ada: await party.join("Ada"), bo: await party.join("Bo"), cy: await party.join("Cy") };
  return { phones, host: await Director.of(party) };
}

async function expectScores(phones, scores) {
  for (const [name, score] of Object.entries(scores)) {
    await expect(phones[name].locator("[data-score]"), name).toHaveAttribute("data-score", `${score}`);
  }
}

async function inspect(party, moment, phones) {
  await party.look(moment, phones);
  await expectAccessible(Object.values(phones)[0]);
}

test("a Cutthroat round, played on the phones", async ({ party }) => {
  const { phones, host } = await seatThree(party);
  const { ada, bo, cy } = phones;
  const extras = { ...host.view.game.settings.extras, ...cutthroat, callSeconds: 0 };
  await host.configure({ ...noClocks, buzzerMode: "manual", playersPick: true, extras });
  const scores = { ada: 0, bo: 0, cy: 0 };
  const pick = (value) => host.pick(0, value / 200 - 1);

  async function answer(phone, right) {
    await host.send("openBuzzers");
    await party.buzz(phone);
    await host.send("rule", { right });
  }

  async function callOut(caller, name, verdict) {
    await button(caller, new RegExp(`^Call out .${name}`)).tap();
    await party.look(`confirm-${name}`, { caller });
    await button(caller, /^Yes, call out/).tap();
    await heading(caller, /^You called out/);
    await host.send("next");
    await heading(caller, verdict);
    await inspect(party, `verdict-${name}`, { caller });
    await host.send("next");
  }

  await test.step("the briefing, and a bet that is withdrawn and made again", async () => {
    await host.send("next");
    await expect(region(ada, "House rules").getByRole("term")).toHaveCount(6);
    await inspect(party, "briefing", { ada });
    await host.send("next");
    await button(bo, "Ada").tap();
    await button(bo, /^Back .Ada.*Win \$400 \/ lose \$200/).tap();
    await button(bo, "Withdraw").tap();
    await expect(region(bo, "Your bet")).toContainText("None");
    await button(bo, "Cy").tap();
    await button(bo, "$400").tap();
    await inspect(party, "bet", { bo });
    await button(bo, /^Back .Cy.*Win \$800 \/ lose \$400/).tap();
    await expect(region(bo, "Your bet")).toContainText(/\$400 on .Cy/);
    await host.send("next");
    await phase(ada, "picking");
  });

  // The sheet goes by lot, so the clues take their parts from it.
  await key(ada).tap();
  const sheet = await region(ada, "Cheat sheet").getByRole("listitem").first().textContent();
  const cheated = Number(sheet.match(/\d+/)[0]);
  const [sandbagged, carded, baited] = [200, 400, 600, 800].filter((value) => value !== cheated);
  await inspect(party, "drawer", { ada });

  await test.step("a cheat peeks, buzzes with the drawer open, and is caught", async () => {
    await pick(cheated);
    await expect(ada.getByText("is on your cheat sheet")).toBeVisible();
    const secret = ada.getByText(rivers[cheated]);
    await button(ada, /^Hold to peek/).hover();
    await ada.mouse.down();
    await expect(secret).toBeVisible();
    await ada.mouse.up();
    await expect(secret).toBeHidden();
    await host.send("openBuzzers");
    await expect(buzzer(ada)).toHaveAttribute("data-state", "open");
    await ada.keyboard.down("p");
    await expect(secret).toBeVisible();
    await expect(ada.locator("[aria-live]")).not.toContainText(rivers[cheated]);
    await inspect(party, "peek", { ada, bo });
    await ada.keyboard.up("p");
    await expect(secret).toBeHidden();

    await button(ada, "Arm sandbag").focus();
    await ada.keyboard.press("Space");
    await heading(ada, "You’re up!");
    await expect(region(ada, "Sandbag")).toContainText("Ready");
    await host.send("rule", { right: true });
    await expect(key(ada)).toHaveAttribute("aria-expanded", "false");
    await expect(region(bo, "Callouts")).toContainText(`Win $${cheated} / lose $${cheated}`);
    await inspect(party, "suspects", { bo });
    await callOut(bo, "Ada", /Ada. cheated!/);
    scores.ada -= cheated;
    scores.bo += cheated;
    await expectScores(phones, scores);
    await host.send("next");
  });

  await test.step("the picker takes the bait", async () => {
    await phase(cy, "picking");
    await key(cy).tap();
    await button(cy, "Lay bait").tap();
    await inspect(party, "bait", { cy });
    await button(region(cy, "Secret drawer"), `Rivers for $${baited}`).tap();
    await expect(region(cy, "Bait")).toContainText(`Rivers $${baited}`);
    await button(cy, "Hide").tap();
    await pick(baited);
    await answer(cy, true);
    await host.send("next");
    await host.send("setPicker", { seat: host.view.game.contestants.find(({ name }) => name === "Ada").seat });
    await heading(ada, "Your pick");
    await party.look("picker", { ada, bo });
    await callOut(ada, "Cy", "You took the bait!");
    scores.ada -= 2 * baited;
    scores.cy += 3 * baited;
    await expectScores(phones, scores);
  });

  await test.step("whichever card was dealt is played", async () => {
    await expect(cy.getByText("Got a card?")).toBeVisible();
    await key(cy).tap();
    const held = region(cy, "Power Ups").getByRole("button").first();
    const card = await held.locator("b").textContent();
    await held.tap();
    if (card === "Freeze") await button(cy, "Bo").tap();
    await inspect(party, "card", { cy });
    await button(cy, /^Play /).tap();
    await expect(cy.getByText(`You played ${card}`)).toBeVisible();
    await pick(carded);
    await host.send("openBuzzers");
    if (card === "Freeze") await expect(buzzer(bo)).toContainText("Frozen");
    if (card === "First Dibs") {
      await expect(buzzer(bo)).toContainText("has First Dibs");
      await inspect(party, "dibs", { cy, bo });
      await button(cy, /^Answer first/).tap();
    } else {
      await party.buzz(cy);
    }
    await heading(cy, "You’re up!");
    const gain = card === "Double Down" ? 2 * carded : carded;
    await expect(cy.getByRole("main").getByText(`Win $${gain.toLocaleString("en-US")} / lose`)).toBeVisible();
    await party.look("stakes", { cy, bo });
    await host.send("rule", { right: true });
    scores.cy += gain;
    await expectScores(phones, scores);
    await host.send("next");
  });

  await test.step("a sandbag and the bet pay at the reckoning", async () => {
    await pick(sandbagged);
    await phase(bo, "reading");
    await key(bo).tap();
    await button(bo, "Arm sandbag").tap();
    await expect(region(bo, "Sandbag")).toContainText("Armed");
    await answer(bo, false);
    await expect(region(bo, "Sandbag")).toContainText(`Pays $${2 * sandbagged}`);
    scores.bo -= sandbagged;
    await expectScores(phones, scores);
    await host.send("reveal");
    await host.send("next");
    await host.send("endRound");
    await expect(bo.getByRole("term")).toHaveText([/You missed Rivers .* on purpose/, "You backed Cy, and won"]);
    await inspect(party, "reckoning", { bo, ada });
    scores.bo += 2 * sandbagged + 800;
    await expectScores(phones, scores);
  });
});

test("a Ballpark, a two-part clue, and one that everyone answers", async ({ party }) => {
  const { phones, host } = await seatThree(party);
  const { ada, bo, cy } = phones;
  await host.configure({ ...noClocks, buzzerMode: "manual" });
  await host.send("next");
  await host.send("next");
  const lockIn = (phone) => button(phone, "Lock in answer").tap();

  await test.step("the closest number wins", async () => {
    await host.pick(1, 0);
    await heading(ada, "Ballpark");
    await expect(buzzer(ada)).toBeHidden();
    await host.send("next");
    for (const [phone, typed, read] of [
      [ada, "1.280,5", /^Read as 1280\.5$/],
      [bo, "$3.5m", /^Read as 3\s500\s000$/],
      [cy, "-40", /^Read as −40$/],
    ]) {
      await phone.getByLabel("Your guess").fill(typed);
      await expect(phone.getByText(read)).toBeVisible();
    }
    await inspect(party, "ballpark", { bo });
    await lockIn(ada);
    await heading(ada, "Answer locked in");
    await lockIn(bo);
    await lockIn(cy);
    await heading(ada, "Eyes on the TV");
    await host.send("next");
    await heading(ada, "Closest!");
    await heading(bo, /Ada. was closer/);
    await inspect(party, "closest", { bo, ada });
    await expectScores(phones, { ada: 200, bo: 0, cy: 0 });
    await host.send("next");
  });

  await test.step("one part is won, and the race goes on for the other", async () => {
    await host.pick(2, 1);
    await host.send("openBuzzers");
    await party.buzz(bo);
    await host.send("rule", { right: true, part: 1 });
    await expect(bo.getByText("Right! +$200. Now the other part.")).toBeVisible();
    await expect(buzzer(bo)).toHaveAttribute("data-state", "open");
    await inspect(party, "other-part", { bo });
    await party.buzz(cy);
    await expect(buzzer(ada)).toContainText("is answering");
    await host.send("rule", { right: true });
    await expectScores(phones, { ada: 200, bo: 200, cy: 200 });
    await host.send("next");
  });

  await test.step("everyone answers, and a miss is free", async () => {
    await host.configure({ everyoneAnswers: [true, false, false] });
    await host.pick(0, 1);
    await heading(cy, "Everyone answers");
    await party.look("everyone", { cy });
    await host.send("next");
    await ada.getByLabel("Your answer").fill("the seine");
    await bo.getByLabel("Your answer").fill("Loire");
    for (const phone of [ada, bo]) {
      await lockIn(phone);
      await heading(phone, "Answer locked in");
    }
    await host.send("next");
    await heading(cy, "Pens down");
    await host.send("next");
    await heading(ada, "Right!");
    await heading(bo, "Not quite");
    await heading(cy, "The answer is on the TV");
    await expectScores(phones, { ada: 600, bo: 200, cy: 200 });
  });
});
