import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { Director } from "./director";
import { Guest } from "./guest";
import { playTheme } from "./heist";
import { illegible } from "./legibility";
import { listenTo, notes, takeNotes } from "./listening";
import { phase, test } from "./party";
import { names } from "./wordy";

const full = Boolean(process.env.PARLOR_FULL);
const sizes = [...(full ? [[1024, 768]] : []), [1280, 720]];

async function seat(party, names) {
  const guests = [];
  for (const name of names) guests.push(await Guest.join(party, name, { awake: true }));
  return guests;
}

/** The player whose turn has this number, once they know it. */
async function onTurn(guests, turn) {
  const active = await guests[0].sees(({ tv }) => tv.turn === turn && tv.active);
  const guest = guests.find(({ view }) => view.me.seat === active);
  await guest.sees(({ tv }) => tv.turn === turn);
  return guest;
}

const roomOf = ({ view: { game } }) => game.tv.players.find(({ seat }) => seat === game.seat).room;

/** The three cards that nobody was dealt. */
async function solutionOf(guests) {
  const hands = await Promise.all(guests.map((guest) => guest.sees(({ hand }) => hand.length > 0 && hand)));
  const [suspect, weapon, room] = [...Array(21).keys()].filter((card) => !hands.flat().includes(card));
  return { suspect, weapon, room };
}

/** A theory about the room that a player is in, which another can disprove whatever the deal. */
function disprovable(asker, guests) {
  const theirs = guests.filter((guest) => guest !== asker).flatMap(({ view }) => view.game.hand);
  const [suspect = 0, weapon = 6] = [theirs.find((card) => card < 6), theirs.find((card) => card >= 6 && card < 12)];
  return { suspect, weapon, room: roomOf(asker) };
}

/** Checks that all that is on the TV can be read. */
async function inspect(party, screen) {
  const { tv } = party;
  for (const [width, height] of sizes) {
    await tv.setViewportSize({ width, height });
    await tv.waitForFunction(() => {
      const { width, height } = document.querySelector("[data-stage]").getBoundingClientRect();
      return Math.hypot(width - innerWidth, height - innerHeight) < 1;
    });
    expect.soft(await illegible(tv), `${screen} at ${width}x${height}`).toEqual([]);
    await party.look(`${screen}-${width}`, { heist: tv });
  }
}

test("the TV follows a case to its solution, and says throughout that it is a parody", async ({ party }) => {
  await playTheme(party, "The GPU Job");
  const tv = await party.pairTv();
  await listenTo(tv);
  const director = await Director.of(party);
  const region = (name) => tv.getByRole("region", { name });
  const shows = async (screen, words) => {
    await expect(tv.locator("[data-phase]")).toContainText(words);
    await expect(tv.getByText(/^A parody/)).toBeVisible();
    await inspect(party, screen);
  };
  const guests = await seat(party, ["Ada", "Bo", "Cy", "Dee", "Eve"]);
  await director.send("addBot", { strength: "easy" });
  await expect(tv.getByRole("list", { name: "Players" }).getByRole("listitem").last()).toContainText("Bot");
  await shows("lobby", "Who stole the GPU?");
  await director.until(() => director.view.game.tv.players.length === 6);
  await director.send("removeBot", { seat: director.view.game.tv.players.find(({ bot }) => bot).seat });

  await director.send("start");
  const solution = await solutionOf(guests);
  const asker = await onTurn(guests, 1);
  const { can, tv: table } = asker.view.game;
  await expect(tv.getByRole("img", { name: "One move away" })).toHaveCount(can.move.length);
  await expect(tv.getByRole("img", { name: /^Passage to/ })).toHaveCount(4);
  await shows("opening", "Three cards are hidden");

  await asker.send("move", { room: can.move[0] });
  await asker.until(() => roomOf(asker) === can.move[0]);
  await asker.send("suggest", disprovable(asker, guests));
  await expect(region("Evidence")).toContainText(table.cards[can.move[0]].name);
  await expect(region("Evidence")).toContainText("must show a card");
  const awaited = await asker.sees(({ tv }) => tv.log.find(({ other }) => other)?.other);
  const holder = guests.find(({ view }) => view.me.seat === awaited);
  const [card] = await holder.sees(({ can }) => can.show);
  await holder.send("show", { card });
  await shows("shown", "showed a card");

  await director.send("moveOn");
  await shows("time-out", "1 time-out");
  await expectAccessible(tv);

  const rash = await onTurn(guests, 2);
  await rash.send("accuse", { ...solution, suspect: (solution.suspect + 1) % 6 });
  await expect(region("Evidence")).toContainText(/accused.*Wrong!.*is out/);
  await party.look("wrong", { heist: tv });
  await test.step("neither the seat nor the log tells before the drum roll ends", async () => {
    await tv.emulateMedia({ reducedMotion: "no-preference" });
    const delay = (told) => told.evaluate((element) => getComputedStyle(element).animationDelay);
    expect(await delay(tv.getByText("Out", { exact: true }))).toBe("0.84s");
    expect(await delay(tv.getByRole("list", { name: "Log" }).getByRole("listitem").last())).toBe("0.84s");
    await tv.emulateMedia({ reducedMotion: "reduce" });
  });

  const sleuth = await onTurn(guests, 3);
  await takeNotes(tv);
  await sleuth.send("accuse", solution);
  for (const card of Object.values(solution)) await expect(region("Solution")).toContainText(table.cards[card].name);
  await expect(region("Leaderboard")).toContainText(`${sleuth.view.me.name}1 win130`);
  await expect.poll(() => notes(tv), "the winner has a fanfare").toBeGreaterThan(10);
  await shows("solved", /cracked the case130 points/);
});

test("a wrong accusation that ends the game is named, and the leaderboard waits for the verdict", async ({ party }) => {
  await playTheme(party);
  const tv = await party.pairTv();
  const guests = await seat(party, ["Ada", "Bo", "Cy"]);
  await party.press("Space", "Start the game");
  const solution = await solutionOf(guests);
  const wrong = { ...solution, suspect: (solution.suspect + 1) % 6 };
  await (await onTurn(guests, 1)).send("accuse", wrong);
  const rash = await onTurn(guests, 2);
  await rash.send("accuse", wrong);
  await expect(tv.getByRole("region", { name: "Solution" })).toContainText(
    new RegExp(`last one left.*${rash.view.me.name}.? accused wrongly · 100 points`),
  );
  await inspect(party, "last-left");
  await tv.emulateMedia({ reducedMotion: "no-preference" });
  await expect(tv.getByRole("region", { name: "Leaderboard" })).toHaveCSS("animation-delay", "2.52s");
});

/** Opens a lobby for a theme of a user's own, in which every text is as long as it may be. */
async function openWordy(party, look) {
  const token = await (await party.host.waitForFunction(() => sessionStorage.getItem("parlor.host"))).jsonValue();
  await party.host.goto("about:blank");
  const call = async (method, path, body?) => {
    const request = { method, headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    const response = await fetch(party.server.loopback + path, request);
    expect(response.status, `${method} ${path}`).toBe(200);
    return response.json();
  };
  const faces = (kind, length) =>
    Array.from({ length }, (_, at) => ({ id: `${kind}_${at}`, name: `Great-Grandmother ${kind} ${at}` }));
  const body = {
    name: "The Long Weekend",
    question: "Who made off with <b>Grandmother’s</b> marmalade on Tuesday?",
    notice: "Nobody in this house would do such a thing, and any likeness to a relative is a coincidence.",
    look,
    suspects: faces("aunt", 6),
    weapons: faces("tool", 6),
    rooms: faces("room", 9),
    passages: [
      ["room_4", "room_0"],
      ["room_4", "room_8"],
    ],
  };
  const { id } = await call("POST", "/api/library", { copyOf: "bundled-house.theme.json" });
  const { revision } = await call("GET", `/api/library/${id}`);
  await call("PUT", `/api/library/${id}`, { revision, author: "test", body });
  const director = await new Director(party).connect(token, (await call("POST", "/api/rooms", { id })).id);
  party.tv = await party.open("tv", `${party.server.url}/tv`);
  await party.tv.getByLabel("TV code").fill(director.view.desk.tvCode);
  await phase(party.tv, "lobby");
  return director;
}

const middle = 16;

for (const [name, look] of Object.entries({
  circus: "circus",
  ...(full && { classic: "", conspiracy: "conspiracy" }),
})) {
  test(`a full table in one room, with the longest names, can be read in ${name}`, async ({ party }) => {
    const director = await openWordy(party, look);
    const { tv } = party;
    const guests = await seat(party, names);
    await expect(tv.getByText("6 in the parlor")).toBeVisible();
    await expect(tv.getByText("<b>Grandmother’s</b>")).toBeVisible();
    await inspect(party, `${name}-lobby`);

    await director.send("start");
    // No room is more than two moves from the middle.
    for (let turn = 1; turn <= 12; turn++) {
      const guest = await onTurn(guests, turn);
      const { move } = guest.view.game.can;
      if (roomOf(guest) !== middle) await guest.send("move", { room: move.includes(middle) ? middle : move[0] });
      await guest.send("endTurn");
    }
    const asker = await onTurn(guests, 13);
    await asker.send("suggest", disprovable(asker, guests));
    await phase(tv, "answering");
    await inspect(party, `${name}-answering`);

    await director.send("endGame");
    await expect(tv.getByText("The case was called off")).toBeVisible();
    await inspect(party, `${name}-called-off`);
  });
}

test("bots count in the lobby, and have their numbers on the map", async ({ party }) => {
  const director = await openWordy(party, "");
  for (const strength of ["easy", "easy", "easy", "medium", "medium", "hard"]) {
    await director.send("addBot", { strength });
  }
  await expect(party.tv.getByText("6 in the parlor")).toBeVisible();
  await director.send("start");
  await expect(party.tv.locator("b[aria-hidden]", { hasText: /^5$/ })).toHaveCount(2);
  await party.look("heist-bots", { tv: party.tv });
});
