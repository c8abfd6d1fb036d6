import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Director } from "./director";
import { Guest } from "./guest";
import { illegible } from "./legibility";
import { listenTo, notes, takeNotes } from "./listening";
import { button, phase, scan, test } from "./party";
import { names, saga } from "./wordy";

const looks = { classic: "", circus: "circus", conspiracy: "conspiracy" };
const full = Boolean(process.env.PARLOR_FULL);
const sizes = [[1024, 768], ...(full ? [[3840, 2160]] : []), [1280, 720]];

/** Opens a lobby for a changed copy of the House Deck, and pairs a TV with it. */
async function open(party, changes, settings) {
  const token = await (await party.host.waitForFunction(() => sessionStorage.getItem("parlor.host"))).jsonValue();
  // A host's page would draw the whole TV a second time.
  await party.host.goto("about:blank");
  const call = async (method, path, body?) => {
    const request = { method, headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    const response = await fetch(party.server.loopback + path, request);
    expect(response.status, `${method} ${path}`).toBe(200);
    return response.json();
  };
  const { id } = await call("POST", "/api/library", { copyOf: "bundled-base.deck.json" });
  const { revision, body } = await call("GET", `/api/library/${id}`);
  await call("PUT", `/api/library/${id}`, { revision, author: "test", body: { ...body, ...changes } });
  const director = await new Director(party).connect(token, (await call("POST", "/api/rooms", { id })).id);
  const extensions = director.view.game.setup.extensions?.map(({ id }) => id);
  await director.send("configure", { settings: { ...settings, extensions } });
  party.tv = await party.open("tv", `${party.server.url}/tv`);
  await party.tv.getByLabel("TV code").fill(director.view.desk.tvCode);
  await phase(party.tv, "lobby");
  return director;
}

async function seat(party, names) {
  const guests = [];
  for (const name of names) guests.push(await Guest.join(party, name, { awake: true }));
  return guests;
}

/** Makes a move as soon as a player may. */
async function move(guest, name, args?) {
  await guest.sees(({ can }) => can[name]);
  await guest.send(name, args);
}

async function submit(guest) {
  await guest.sees(({ can }) => can.submit);
  const { hand, tv } = guest.view.game;
  await guest.send("submit", { plays: hand.slice(0, tv.question.takes).map(({ card }) => ({ card })) });
}

async function bossOf(guests, round) {
  const { seat } = await guests[0].sees(({ tv }) => tv.round === round && tv.players.find(({ boss }) => boss));
  return guests.find((guest) => guest.view.me.seat === seat);
}

/** Checks that all that is on the TV can be read, at every size. */
async function inspect(party, screen, { axe = full } = {}) {
  const { tv } = party;
  for (const [width, height] of sizes) {
    await tv.setViewportSize({ width, height });
    await tv.waitForFunction(() => {
      const { width, height } = document.querySelector("[data-stage]").getBoundingClientRect();
      return Math.hypot(width - innerWidth, height - innerHeight) < 1;
    });
    expect.soft(await illegible(tv), `${screen} at ${width}x${height}`).toEqual([]);
    expect.soft(await tv.locator("[data-cut]").allTextContents(), `${screen} at ${width}x${height}`).toEqual([]);
    if (width < 1920) await party.look(`${screen}-${width}`, { blanks: tv });
  }
  if (axe) await expectAccessible(tv);
}

for (const [look, theme] of Object.entries(looks).slice(0, full ? undefined : 1)) {
  test(`the TV follows a game to its champion, through every mishap, in ${look}`, async ({ party }) => {
    const director = await open(party, { name: "House Deck", theme }, { trophies: 3, twoQuestions: true });
    const { tv } = party;
    const shows = async (screen, words, options?) => {
      await expect(tv.locator("[data-phase]")).toContainText(words);
      await inspect(party, `${look}-${screen}`, options);
    };
    const chair = (name) =>
      tv
        .getByRole("list", { name: "Players" })
        .getByRole("listitem")
        .filter({ has: tv.getByText(name, { exact: true }) });
    const [ada, bo, cy, dee] = await seat(party, ["Ada", "Bo", "Cy", "Dee"]);
    await expect(tv.getByRole("list", { name: "How to play" })).toContainText("Win 3 trophies");
    await shows("lobby", /4 in the parlor.*With .*Weird Inventions.*House rules: Two\squestions/s);

    await director.send("start");
    await shows("choosing", /Ada. is choosing/);
    await expect(chair("Ada")).toContainText("Boss");
    expect(await scan(tv, "Scan to join")).toBe(await party.invite());
    await move(ada, "choose", { question: 0 });
    await submit(bo);
    await expect(chair("Bo")).toContainText("Played");
    await shows("submitting", /Cy. and \W+Dee. are thinking/);

    dee.awake = false;
    await expect(chair("Dee")).toContainText("Away");
    await expect(tv.getByText(/Holding on for \W+Dee/)).toBeVisible();
    expect(Number.parseInt(await tv.getByRole("timer").textContent(), 10)).toBeLessThanOrEqual(30);
    await party.look(`${look}-hold`, { blanks: tv });
    await submit(cy);
    await director.send("stopWaiting");
    await move(ada, "reveal");
    const [first] = await ada.sees(({ tv }) => tv.entries);
    await expect(tv.locator("[data-blank=filled]").first()).toContainText(first.cards[0].slice(1, -1));
    await shows("revealing", "Number 1 of 2", { axe: true });
    await director.send("moveOn");
    await expect(tv.getByRole("list", { name: "Entries" }).getByRole("listitem")).toHaveCount(2);
    await shows("judging", /Ada. picks/);
    await bo.sees(({ tv }) => tv.phase === "judging");
    await move(ada, "pick", { entry: bo.view.game.own });
    await expect(chair("Bo").getByRole("img", { name: "1 of 3 trophies" })).toBeVisible();
    await shows("result", "Botakes the trophy");

    await move(ada, "next");
    await move(bo, "choose", { question: 0 });
    await phase(tv, "submitting");
    await director.send("moveOn");
    await expect(tv.getByText("Nobody played a card")).toBeVisible();
    await director.send("room.remove", { seats: [cy.view.me.seat] });
    await shows("waiting", /Waiting for one more player.*The boss dropped out/s, { axe: true });

    const players = [ada, bo, ...(await seat(party, ["Eve"]))];
    for (let round = 4; bo.view.game.tv.phase !== "over"; round++) {
      const boss = await bossOf(players, round);
      await move(boss, "choose", { question: 0 });
      for (const player of players) if (player !== boss) await submit(player);
      await director.until(() => director.view.game.tv.hold || director.view.game.tv.phase === "revealing");
      if (director.view.game.tv.hold) await director.send("stopWaiting");
      await phase(tv, "revealing");
      await director.send("moveOn");
      await bo.sees(({ tv }) => tv.phase === "judging");
      await move(boss, "pick", { entry: bo.view.game.own ?? 0 });
      await bo.sees(({ tv }) => tv.win);
      if (bo.view.game.tv.phase === "result") await move(boss, "next");
    }
    await shows("over", /Bo.wins, with 3 trophies.*The last word/);
    await expect(tv.getByText("Round 1", { exact: true })).toBeVisible();
  });
}

test("an author who has left takes no trophy, and the history keeps their sentence", async ({ party }) => {
  const director = await open(party, { theme: "conspiracy" }, { trophies: 3 });
  const { tv, host } = party;
  await listenTo(tv);
  const [ada, bo, cy, dee] = await seat(party, ["Ada", "Bo", "Cy", "Dee"]);
  await director.send("start");
  for (const guest of [bo, cy, dee]) await submit(guest);
  await phase(tv, "revealing");
  await director.send("moveOn");
  await bo.sees(({ tv }) => tv.phase === "judging");
  const { own, played } = bo.view.game;
  await director.send("room.remove", { seats: [bo.view.me.seat] });
  await seat(party, ["Eve"]);
  await expect.poll(() => tv.evaluate(() => window.loudest)).toBeGreaterThan(0.02);
  await phase(tv, "judging");
  await takeNotes(tv);
  await move(ada, "pick", { entry: own });
  await expect.poll(() => notes(tv), "the winner has a fanfare").toBeGreaterThan(10);
  await expect(tv.getByRole("region", { name: "Winner" })).toContainText("Bohas left");
  await expect(tv.getByRole("listitem").filter({ hasText: "Eve" })).toContainText("In next");
  await inspect(party, "left");
  await director.send("endGame");
  await expect(tv.getByRole("region", { name: "Champion" })).toContainText("Nobody wins");
  await inspect(party, "nobody");

  await host.goBack();
  await host.getByRole("navigation").getByText("History").click();
  await button(host, "Recap").click();
  const sentences = host.getByRole("region", { name: "Winning sentences" });
  await expect(sentences).toContainText(played[0].slice(1, -1));
  await expect(sentences).toContainText("Round 1: Bo, who had left");
  await expect(host.getByRole("region", { name: "Standings" }).getByRole("listitem")).toHaveCount(4);
  await party.look("recap", { blanks: host });
});

const arabic = "ما هو أطول نهر في العالم والذي يمر عبر إحدى عشرة دولة ";
const wordy = {
  name: "The Long-Winded Deck of Maple House",
  key: "wordy",
  questions: [{ text: `${saga(380)}: _?`, blanks: 8 }, { text: "ما الذي أيقظ الجيران؟ _" }],
  answers: Array.from({ length: 120 }, (_, at) => `${(at % 4 ? saga(240) : arabic.repeat(4)).slice(0, 196)} ${at}`),
};

for (const [look, theme] of Object.entries(looks).slice(0, full ? undefined : 1)) {
  test(`a full table and the longest cards can be read in ${look}`, async ({ party }) => {
    const rules = { trophies: 10, vote: true, bot: true, winnerJudges: true, twoQuestions: true };
    const director = await open(party, { ...wordy, theme }, rules);
    const { tv } = party;
    const guests = await seat(party, [...names, "Grandad", "Zoë", "Priya", "Łukasz"]);
    await expect(tv.getByText("10 in the parlor")).toBeVisible();
    await inspect(party, `${look}-full-lobby`);

    await director.send("start");
    for (const [at, takes] of (full ? [8, 1] : [8]).entries()) {
      const boss = await bossOf(guests, at + 1);
      const questions = await boss.sees(({ questions }) => questions);
      await move(boss, "choose", { question: questions.findIndex((question) => question.takes === takes) });
      for (const guest of guests.slice(1)) await submit(guest);
      await expect(tv.getByText(/Al. is thinking/)).toBeVisible();
      await inspect(party, `${look}-full-submitting-${takes}`);
      await submit(guests[0]);
      await move(boss, "reveal");
      await expect(tv.getByText("Number 1 of 11")).toBeVisible();
      await inspect(party, `${look}-full-revealing-${takes}`);

      await director.send("moveOn");
      for (const guest of guests) await guest.sees(({ can }) => can.vote);
      // Each backs the entry after their own, so ten of them tie.
      const vote = (guest) => guest.send("vote", { entry: (guest.view.game.own + 1) % 11 });
      for (const guest of guests.slice(1)) await vote(guest);
      await expect(tv.getByText(/Al. is voting/)).toBeVisible();
      await expect(tv.getByText(/^Page \d+ of/)).toHaveText(takes === 8 ? /of 11$/ : /of 2$/);
      await expect(tv.getByRole("list", { name: "Entries" }), "each is whole").not.toContainText(/\d \/ \d/);
      await inspect(party, `${look}-full-judging-${takes}`, { axe: true });
      await vote(guests[0]);
      await expect(tv.getByRole("region", { name: "Winner" })).toContainText("Drawn by lot");
      await expect(tv.getByRole("list", { name: "Votes" }).getByRole("listitem")).toHaveCount(10);
      await inspect(party, `${look}-full-result-${takes}`);
      await move(boss, "next");
    }
    await director.send("endGame");
    await expect(tv.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveCount(11);
    await inspect(party, `${look}-full-over`, { axe: true });
  });
}
