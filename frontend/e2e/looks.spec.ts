import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Director } from "./director";
import { illegible } from "./legibility";
import { button, buzzer, phase, test } from "./party";
import { babel, names, saga, wordyBoard } from "./wordy";

const looks = { classic: "", circus: "circus", conspiracy: "conspiracy" };
const sizes = [
  [1280, 720],
  [1024, 768],
];
if (process.env.PARLOR_FULL) sizes.push([1920, 1080], [3840, 2160]);

async function openWordy(party) {
  await party.play("Wordy.cluejack.json", wordyBoard());
  const tv = await party.pairTv();
  const director = await Director.of(party);
  await director.configure({ buzzerMode: "manual", buzzSeconds: 600, answerSeconds: 600, finalSeconds: 600 });
  return { tv, director };
}

/** Checks what is on the TV in every look at every size, and with axe too if it is a new kind of screen. */
async function inspect(party, director, screen, { axe = true } = {}) {
  const { tv } = party;
  for (const [width, height] of sizes) {
    await tv.setViewportSize({ width, height });
    for (const [name, look] of Object.entries(looks)) {
      await director.configure({ look });
      await dressed(tv, name);
      expect.soft(await illegible(tv), `${screen} in ${name} at ${width}x${height}`).toEqual([]);
      if (width < 1920) await party.look(`${screen}-${width}`, { [name]: tv });
      if (axe && width === 1280) await expectAccessible(tv);
    }
  }
}

/** Waits until the stage has a look and fills the screen, which at 4:3 means that it has no bars. */
function dressed(tv, look) {
  return tv.evaluate(
    (look) =>
      new Promise((resolve) => {
        const check = () => {
          const stage = document.querySelector(`[data-look="${look}"] [data-stage]`)?.getBoundingClientRect();
          if (!stage || Math.hypot(stage.width - innerWidth, stage.height - innerHeight) > 1) return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(check);
        observer.observe(document.body, { subtree: true, attributeFilter: ["data-look", "style"] });
        check();
      }),
    look,
  );
}

test("short, long and non-Latin text can be read on every screen, in every look and at every size", {
  tag: "@slow",
}, async ({ party }) => {
  test.slow();
  const { tv, director } = await openWordy(party);
  const check = async (moment, screen, options?) => {
    await phase(tv, moment);
    await inspect(party, director, screen, options);
  };
  const award = async (seat) => {
    await director.send("giveFloor", { seat });
    await director.send("rule", { right: true });
  };
  const seats = await director.seat(names);
  await check("lobby", "lobby");
  await director.send("next");
  await check("intro", "intro");
  await director.send("next");

  await director.pick(0, 0);
  await check("reading", "reading");
  await director.send("pause");
  await expect(tv.getByRole("heading", { name: "Paused" })).toBeVisible();
  await check("reading", "paused");
  await director.send("resume");
  await director.send("giveFloor", { seat: seats[2] });
  await director.send("rule", { right: false });
  await check("racing", "miss");
  await award(seats[0]);
  await director.send("next");

  await director.pick(0, 1);
  await director.send("giveFloor", { seat: seats[1] });
  await check("answering", "answering");
  await director.send("rule", { right: true });
  await check("settled", "right");
  await director.send("next");

  await director.pick(2, 0);
  await director.configure({ buzzSeconds: 1 });
  await director.send("openBuzzers");
  await check("timeUp", "time-up");
  await director.configure({ buzzSeconds: 600 });
  await award(seats[2]);
  await director.send("next");

  await director.pick(1, 1);
  await director.send("openBuzzers");
  await check("racing", "media");
  await award(seats[3]);
  await check("settled", "media-answer", { axe: false });
  await director.send("next");

  await director.pick(5, 4);
  await check("wagering", "wager");
  await director.send("wager", { seat: seats[3], amounts: [500] });
  await director.send("rule", { right: true });
  await director.send("next");
  await director.pick(3, 2);
  await award(seats[0]);
  await director.send("next");
  await director.pick(4, 0);
  await director.send("reveal");
  await director.send("next");
  await director.send("adjust", { seat: seats[5], amount: -999_999 });
  await check("picking", "board");
  await director.send("endRound");
  await check("standings", "standings");

  await director.send("next");
  for (const seat of seats.slice(0, 3)) await director.send("wager", { seat, amounts: [0] });
  await check("finalWager", "final-wager");
  await director.send("next");
  await director.send("answer", { seat: seats[5], text: saga(120) });
  await check("finalClue", "final-clue", { axe: false });
  await director.send("next");
  await check("finalJudge", "final-judge", { axe: false });
  await director.send("judgeRest");
  await director.send("next");
  await director.send("next");
  await check("finalReveal", "final-reveal");
  await director.send("endGame");
  await check("podium", "podium");
});

test("the scores of 500 can be read", { tag: "@slow" }, async ({ party }) => {
  const { tv, director } = await openWordy(party);
  const crowd = Array.from({ length: 500 - names.length }, (_, at) => `Guest of honour ${1000 + at}`);
  const seats = await director.seat([...names, ...crowd]);
  await expect(tv.getByText("500 in the parlor.")).toBeVisible();
  await inspect(party, director, "crowd-lobby", { axe: false });
  await director.send("next");
  await director.send("next");
  for (const [at, seat] of seats.slice(0, 7).entries()) await director.send("adjust", { seat, amount: 1_000_000 - at });
  await director.send("adjust", { seat: seats[9], amount: -1_000_000 });
  await director.send("setPicker", { seat: seats[9] });
  await expect(tv.getByRole("list", { name: "Scores" })).toContainText("−$1,000,000");
  await inspect(party, director, "crowd-board", { axe: false });
  await director.send("endRound");
  await phase(tv, "standings");
  await inspect(party, director, "crowd-standings", { axe: false });
});

test("teams, a lobby without phones, the awards and the closest races can be read", { tag: "@slow" }, async ({
  party,
}) => {
  const { tv, director } = await openWordy(party);
  const seats = await director.seat([
    ...names,
    ...Array.from({ length: 50 }, (_, at) => `Guest of honour ${1000 + at}`),
  ]);
  await director.send("setLineup", { teams: "dealt" });
  for (const count of [2, 8, 50]) {
    await director.send("dealTeams", { count });
    for (const [at, { seat }] of director.view.game.contestants.slice(-2).entries()) {
      await director.send("renameTeam", { team: seat, name: names[at + 1] });
    }
    await expect(tv.getByRole("list", { name: "Teams" })).toContainText(names[2]);
    await inspect(party, director, `teams-${count}`, { axe: count === 2 });
  }

  await director.send("setLineup", {});
  await director.configure({ noPhones: true });
  await expect(tv.getByText("No phones tonight")).toBeVisible();
  await inspect(party, director, "no-phones", { axe: false });
  await director.configure({ noPhones: false });

  for (const at of [1, 2]) await director.send("room.key", { seat: seats[at], key: `Key${at}` });
  await director.send("next");
  await director.send("next");
  for (const [column, row] of [
    [0, 0],
    [2, 0],
    [3, 2],
  ]) {
    await director.pick(column, row);
    await director.race(seats[1], seats[2]);
    await director.send("rule", { right: false });
    await director.send("giveFloor", { seat: seats[3] });
    await director.send("rule", { right: true });
    await director.send("next");
  }
  await director.send("endGame");
  await tv.clock.install();
  await tv.reload();
  for (const page of ["Awards", "Closest races"]) {
    await expect(async () => {
      await tv.clock.fastForward(12_000);
      await expect(tv.getByRole("heading", { name: page })).toBeVisible({ timeout: 2000 });
    }).toPass();
    await inspect(party, director, page.replace(" ", "-").toLowerCase());
  }
});

test("a long clue turns its own pages, shows every word, goes round, and waits while paused", async ({ party }) => {
  const { tv, director } = await openWordy(party);
  await director.seat(names.slice(0, 2));
  await director.send("next");
  await director.send("next");
  await director.pick(0, 1);
  // As on a set from 2020.
  await tv.addInitScript(() => delete HTMLElement.prototype.onanimationend);
  await tv.reload();
  const clue = tv.getByRole("region", { name: "Clue", includeHidden: true });
  await expect(clue).toContainText(/1 \/ \d+$/);
  await expect(clue.locator("[dir]")).toHaveCSS("font-size", "48px");
  const clock = () => clue.locator("i").evaluate((gauge) => gauge.getAnimations()[0].playState);
  await director.send("pause");
  await expect.poll(clock).toBe("paused");
  await director.send("resume");
  await expect.poll(clock).toBe("running");

  // Each page's clock is run fast, and the page is left to turn itself.
  const pages = await clue.evaluate(async (card) => {
    const seen = {};
    for (;;) {
      const [words, folio] = [...card.querySelectorAll("p")].map((part) => part.textContent);
      const number = Number.parseInt(folio, 10);
      if (seen[number]) return Object.values(seen);
      seen[number] = words;
      card.querySelector("i").getAnimations()[0].playbackRate = 10_000;
      await new Promise((turned) => new MutationObserver(turned).observe(card, { subtree: true, childList: true }));
    }
  });
  expect(pages.join(" ")).toBe(saga(20_000));
  await expect(clue).toContainText(`/ ${pages.length}`);
});

test("two players' scores can be read, by a check that finds text too large, too small, astray or on cork", async ({
  party,
}) => {
  const { tv, director } = await openWordy(party);
  await director.seat(names.slice(0, 2));
  await director.send("next");
  await director.send("next");
  await director.pick(2, 0);
  await expect(tv.getByRole("region", { name: "Clue" })).toContainText(babel.slice(0, 20));
  await inspect(party, director, "two-players", { axe: false });

  const name = tv.getByText(names[1]);
  const spoilt = async (target, style) => {
    await target.evaluate((element, style) => Object.assign(element.style, style), style);
    return (await illegible(tv)).join("\n");
  };
  expect(await spoilt(name, { fontSize: "90px" })).toMatch(/Wolfe.*too (wide|tall)/);
  expect(await spoilt(name, { fontSize: "9px" })).toMatch(/Wolfe.*only 9 px/);
  expect(await spoilt(name, { fontSize: "18px", transform: "translateY(-90px)" })).toMatch(/Wolfe.*over the edge/);
  expect(await spoilt(tv.getByRole("region", { name: "Clue" }), { background: "none" })).toMatch(/on the backdrop/);
});

test("a look chosen mid-game reaches the TV and the phones, and only then are its fonts fetched", async ({ party }) => {
  const { host } = party;
  await party.play("pub-quiz.csv");
  await party.stopClocks();
  const tv = await party.pairTv();
  const ada = await party.join("Ada");
  await party.press("Space", "Start the game");
  await party.press("Space", "Show the board");
  await party.press("Enter", "Pick a clue");
  const card = await tv.getByRole("region", { name: "Clue" }).elementHandle();
  const fetched = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );

  for (const [name, font] of [
    ["Circus", /rye-/],
    ["Conspiracy", /saira-/],
  ]) {
    const look = name.toLowerCase();
    for (const page of [tv, ada]) expect(await fetched(page)).not.toMatch(new RegExp(`${font.source}|${look}-`));
    await button(host, "Settings").click();
    await host.getByRole("radio", { name }).check();
    await party.look(`picker-${look}`, { host });
    await button(host, "Save").click();
    for (const page of [tv, ada, host]) await expect(page.locator("[data-look]")).toHaveAttribute("data-look", look);
    for (const page of [tv, ada]) await expect.poll(() => fetched(page)).toMatch(font);
    await expect(buzzer(ada)).toHaveAttribute("data-state", "wait");
    await expectAccessible(ada);
    await party.look(`wait-${look}`, { ada });
  }
  expect(await card.evaluate((element) => element.isConnected)).toBe(true);
});

test("each category has its moment, and a tile opens into its clue from where it was", async ({ party }) => {
  await party.play("pub-quiz.csv");
  const tv = await party.pairTv();
  const director = await Director.of(party);
  await director.seat(["Ada"]);
  await tv.emulateMedia({ reducedMotion: "no-preference" });
  await tv.evaluate(() => {
    window.announced = [];
    document.addEventListener("animationstart", ({ target }) => window.announced.push(target.textContent));
  });
  const devtools = await tv.context().newCDPSession(tv);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 5 });
  await director.send("next");
  await expect(tv.getByRole("list", { name: "Categories" })).toContainText(/Rivers.*Metals/);
  expect((await tv.evaluate(() => window.announced)).join()).toMatch(
    /Rivers.*Category 1 of 2.*Metals.*Category 2 of 2/,
  );
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await director.send("next");

  for (const look of Object.values(looks)) {
    await director.configure({ look });
    await phase(tv, "picking");
    await expect(tv.locator("[data-look]")).toHaveAttribute("data-look", look || "classic");
    const tile = await tv.getByRole("list", { name: "Metals" }).getByRole("listitem").last().boundingBox();
    // Holds the card at its first frame.
    await tv.evaluate(() => {
      new MutationObserver((_, observer) => {
        const [opening] = document.querySelector('[aria-label="Clue"]')?.getAnimations() ?? [];
        opening?.pause();
        if (opening) observer.disconnect();
      }).observe(document.body, { subtree: true, childList: true });
    });
    await director.pick(1, 1);
    const card = await tv.getByRole("region", { name: "Clue" }).boundingBox();
    for (const side of ["x", "y", "width", "height"]) expect(Math.abs(card[side] - tile[side]), side).toBeLessThan(3);
    await director.send("reveal");
    await director.send("next");
    await director.send("putBack", { slot: { round: 0, column: 1, row: 1 } });
  }
});
