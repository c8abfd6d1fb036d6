import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Director } from "./director";
import { illegible } from "./legibility";
import { phase, test } from "./party";
import { names } from "./wordy";

const looks = { classic: "", circus: "circus", conspiracy: "conspiracy" };
const sizes = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];
const [, wolf, arabic, , , mary] = names;
const allowances = { peeks: 2, calls: 2, callSeconds: 0, hand: 3 };
const everything = { cheatSheet: true, callouts: true, sandbag: true, bait: true, rivals: true, powerUps: true };
const crowdOf = (count) => Array.from({ length: count }, (_, at) => `Guest of honour ${1000 + at}`);
const slot = (column, row) => ({ round: 0, column, row });

async function open(party, guests, settings) {
  await party.play("clue-types.csv");
  const tv = await party.pairTv();
  const director = await Director.of(party);
  const clocks = { buzzSeconds: 600, answerSeconds: 600, ballparkSeconds: 600, typingSeconds: 600 };
  await director.configure({ buzzerMode: "manual", ...clocks, ...settings });
  await director.seat(guests);
  await director.send("next");
  const seatOf = (name) => director.view.desk.seats.find((seat) => seat.name === name).seat;
  const rule = async (name, ruling) => {
    await director.send("giveFloor", { seat: seatOf(name) });
    await director.send("rule", ruling);
  };
  /** Waits for some words, and checks their screen in every look at both shapes, and once with axe. */
  const inspect = async (screen, words) => {
    const stage = tv.locator("[data-stage]");
    await expect(stage).toContainText(words);
    await expect.poll(() => illegible(tv), { message: `${screen} as it comes up` }).toEqual([]);
    for (const [name, look] of Object.entries(looks)) {
      await director.configure({ look });
      // Each look starts at the size that the last one ended on, which saves a resize.
      for (const size of sizes.reverse()) {
        await tv.setViewportSize(size);
        await tv.waitForFunction(
          ([name, height]) =>
            Math.abs(
              document.querySelector(`[data-look="${name}"] [data-stage]`)?.getBoundingClientRect().height - height,
            ) < 1,
          [name, size.height],
        );
        expect.soft(await illegible(tv), `${screen} in ${name} at ${size.width}`).toEqual([]);
        await party.look(`${screen}-${size.width}`, { [name]: tv });
      }
    }
    await expectAccessible(tv);
  };
  return { tv, director, seatOf, rule, inspect };
}

test("the room is briefed, bets, sees four calls decided and hears the reckoning", async ({ party }) => {
  const guests = [...names, ...crowdOf(6)];
  const extras = { ...allowances, ...everything, callSeconds: 30 };
  const { tv, director, seatOf, rule, inspect } = await open(party, guests, { extras });
  const phones = Object.fromEntries(
    await Promise.all(guests.map(async (name) => [name, await director.phoneOf(name)])),
  );
  await inspect("briefing", /Cheat Sheet.*Callouts.*Sandbag.*Bait.*Back a Rival.*Power Ups/);
  await director.send("next");
  await inspect("bets", "Place your bets");
  for (const name of guests)
    await phones[name].send("back", { seat: seatOf(name === wolf ? mary : wolf), amount: 100 });
  await director.send("next");

  const callout = tv.getByRole("region", { name: "Callout" });
  const call = (caller, accused, row) => phones[caller].send("callOut", { seat: seatOf(accused), slot: slot(0, row) });
  await phones[mary].send("bait", { slot: slot(0, 1) });
  await phones[arabic].send("sandbag", { armed: true });
  await director.pick(0, 0);
  await rule(arabic, { right: false });
  await rule(mary, { right: false });
  await rule(wolf, { right: true });
  await inspect("hold", "Anyone calling it?");
  await call(mary, wolf, 0);
  await inspect("accusation", /Called out!.*cheated/);
  await director.send("convict");
  await inspect("caught", /Caught!.*Cheat.*−\$400.*\+\$200/);
  await director.send("next");

  await call(wolf, arabic, 0);
  await expect(callout).toContainText("missed on purpose. Whoever");
  await director.send("next");
  await expect(callout).toContainText(/Caught!.*Sandbag.*No change.*\+\$200/);
  await director.send("next");
  await call(wolf, mary, 0);
  await director.send("next");
  await expect(callout).toContainText(/Innocent!.*\+\$200.*−\$200/);
  await director.send("next");

  await director.send("next");
  await director.pick(0, 1);
  await rule(mary, { right: true });
  await call(wolf, mary, 1);
  await director.send("next");
  await inspect("bait", /It’s a trap!.*\+\$800.*−\$800/);
  await director.send("next");
  await director.send("next");
  await director.send("endRound");
  await inspect("reckoning", /The reckoning.*backed.*and 2 more/);
  await director.send("next");
  await expect(tv.getByRole("list", { name: "Standings" })).toBeVisible();
});

test("cards are announced, stay in view on their clue, and First Dibs is offered", async ({ party }) => {
  // Cards are dealt by lot, and among so many someone is all but sure to hold each.
  const extras = { ...allowances, powerUps: true, cheatSheet: true };
  const { tv, director, seatOf, rule, inspect } = await open(party, [wolf, ...crowdOf(80)], { extras });
  await inspect("briefing-two", /Cheat Sheet.*Power Ups/);
  await director.send("next");
  await director.send("next");
  await director.send("showSecrets", { on: true });
  await director.until(() => director.view.game.secrets);
  const { secrets } = director.view.game;
  const holderOf = (card) => secrets.find(({ name, hand }) => name !== wolf && hand.includes(card)).name;
  for (const card of ["doubleDown", "shield", "secondChance", "hijack", "firstDibs", "freeze"]) {
    await (await director.phoneOf(holderOf(card))).send("playCard", { card, target: seatOf(wolf) });
  }
  await inspect("cards", `plays Freeze ${wolf} cannot buzz`);
  await director.pick(0, 0);
  await director.send("openBuzzers");
  await inspect("dibs", "First Dibs: answer or pass?");
  await director.send("takeDibs", { take: false });
  const second = holderOf("secondChance");
  await director.send("adjust", { seat: seatOf(second), amount: 1000 });
  await rule(second, { right: false });
  await expect(tv.getByRole("list", { name: "Scores" })).toContainText("One more try");
  await director.send("reveal");
  await director.send("next");
  await director.send("endRound");
  await expect(tv.getByText("Nothing to confess")).toBeVisible();
});

test("guesses, two parts and everyone's answers can be read", { tag: "@slow" }, async ({ party }) => {
  const guests = [...names, ...crowdOf(8)];
  const { tv, director, seatOf, rule, inspect } = await open(party, guests, {});
  const type = async (texts) => {
    for (const [at, text] of texts.entries()) await director.send("answer", { seat: seatOf(guests[at]), text });
  };
  const startTyping = async (column, row) => {
    await director.pick(column, row);
    await director.until(() => director.view.game.tv.clue);
    if (director.view.game.tv.phase === "reading") await director.send("next");
    await phase(tv, "typing");
  };
  await director.send("next");

  await startTyping(1, 0);
  await type(["-40", "8848", "8848", "8850", "8851", "8852", "8853", "9000", "12000.5", "3", "999999999999999"]);
  await inspect("typing", /11 of 14 in.*Answer in/);
  await director.send("next");
  const dots = () => tv.locator("[data-stage] g circle").evaluateAll((all) => all.map((dot) => dot.getAttribute("cx")));
  await inspect("guesses", "Who is closest?");
  await expect(tv.locator("[data-stage]")).not.toContainText("8849");
  const before = await dots();
  await director.send("next");
  await inspect("target", /The target was .8849.*3 winners/);
  expect(await dots()).toEqual(before);
  await director.send("next");

  await director.pick(2, 0);
  await expect(tv.getByRole("list", { name: "Parts" })).toContainText(/Who · \$100.*\?.*Where · \$100.*\?/);
  await rule(wolf, { right: true, part: 1 });
  await inspect("part", /Paris.*One part to go/);
  await expect(tv.locator("[data-stage]")).not.toContainText("Curie");
  await rule(mary, { right: true });
  await inspect("parts", /Marie Curie.*Paris.*A part each/);
  await director.send("next");

  await director.configure({ everyoneAnswers: [true, false, false] });
  await startTyping(0, 0);
  await type([
    "The Nile",
    "The Nile",
    "The Nile",
    "Amazon",
    "Amazon",
    "النيل الأزرق",
    "Congo",
    "I have no idea ".repeat(8),
    "Thames",
  ]);
  await director.send("next");
  await expect(tv.getByText("The host is marking")).toBeVisible();
  await director.send("next");
  await inspect("answers", /Amazon.*3 of 14 got it/);
});
