import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { playTheme } from "./heist";
import { button, test } from "./party";

const says = (phone, words) => expect(phone.getByRole("heading", { level: 1, name: words })).toBeVisible();
const region = (phone, name) => phone.getByRole("region", { name, exact: true });
const hand = (phone) => phone.getByRole("list", { name: "Your hand" }).getByRole("listitem");
const box = (phone, card, holder) => phone.getByLabel(`${card}, ${holder}:`);

/** Picks one card after another, as the phone asks for each kind. */
async function pick(phone, cards) {
  for (const [at, card] of cards.entries()) {
    await button(region(phone, ["Who", "With what", "Where"][at]), new RegExp(`^${card}`)).tap();
  }
}

async function accuse(phone, cards) {
  await button(phone, "Accuse").tap();
  await pick(phone, cards);
  await button(phone, "Accuse…").tap();
  await expect(phone.getByRole("main").getByText(/If any is wrong, you are out/)).toBeVisible();
}

/** Seats three phones and deals. They are returned in the order of play, with their hands. */
async function deal(party) {
  await playTheme(party);
  const players = [];
  for (const name of ["Ada", "Bo", "<b>Cy</b>"]) players.push({ name, phone: await party.join(name) });
  const [{ phone }] = players;
  await expect(region(phone, "At the table").getByRole("listitem")).toHaveText([/Ada/, /Bo/, /<b>Cy<\/b>/]);
  await inspect(party, "lobby", phone);
  await button(party.host, /Start the game/).click();

  for (const player of players) {
    await expect(hand(player.phone)).toHaveCount(6);
    player.cards = await hand(player.phone).allTextContents();
    player.first = await button(player.phone, "Suggest").isVisible();
  }
  const first = players.findIndex((player) => player.first);
  return [...players.slice(first), ...players.slice(0, first)];
}

async function inspect(party, moment, phone) {
  await expectAccessible(phone);
  await party.look(`heist-${moment}`, { phone });
}

test("three phones with no TV solve a heist", async ({ party }) => {
  const [first, second, third] = await deal(party);
  const dealt = [first, second, third].flatMap(({ cards }) => cards);

  await button(third.phone, "Notepad").tap();
  const cards = await third.phone.locator("th[scope=row]").allTextContents();
  const solution = cards.filter((card) => !dealt.includes(card));
  expect(solution).toHaveLength(3);

  // Of the ten suspects and weapons that are dealt, one hand can hold no more than six.
  const clue = cards.slice(0, 12).find((card) => dealt.includes(card) && !first.cards.includes(card));
  const theory = cards.indexOf(clue) < 6 ? [clue, solution[1]] : [solution[0], clue];
  let room: string;

  await test.step("a move takes a second tap", async () => {
    const { phone } = first;
    await inspect(party, "turn", phone);
    const door = button(phone, /^Go to /).first();
    room = await door.locator("bdi").textContent();
    await door.tap();
    await button(phone, "Stay").tap();
    await says(phone, "Move to a lit room on the map");
    await door.tap();
    await button(phone, "Go there").tap();
    await says(phone, "Make a suggestion");
    await expect(second.phone.getByRole("img", { name: new RegExp(`^${room}.*Here: .*${first.name}`) })).toBeVisible();
  });

  const matches = ({ cards }) => cards.filter((card) => [...theory, room].includes(card));
  const [holder, bystander] = matches(second).length > 0 ? [second, third] : [third, second];
  const [shown] = matches(holder);

  await test.step("only the asker sees the card that is shown", async () => {
    await button(holder.phone, "Rules").tap();
    await button(first.phone, "Suggest").tap();
    await pick(first.phone, theory);
    await inspect(party, "suggest", first.phone);
    await button(first.phone, "Ask the table").tap();

    const offered = region(holder.phone, "Your matching cards").getByRole("button");
    await expect(offered).toHaveText(matches(holder));
    await offered.first().tap();
    await inspect(party, "show", holder.phone);
    await button(holder.phone, "Show this card").tap();

    await expect(region(first.phone, "The card shown")).toContainText(shown);
    await first.phone.reload();
    await expect(region(first.phone, "The card shown")).toContainText(shown);
    await party.look("heist-shown", { phone: first.phone });
    await button(first.phone, "Got it").tap();

    for (const [{ phone }, seen] of [
      [first, shown],
      [bystander, "a card"],
    ]) {
      await button(phone, "Log").tap();
      await expect(region(phone, "Log").getByText(/ shows /)).toContainText(` shows ${seen} to `);
    }
    await party.look("heist-log", { phone: first.phone });
  });

  await test.step("the notepad fills itself in, and keeps a player's own marks, even in a pause", async () => {
    const { phone } = first;
    await button(party.host, "Pause").click();
    await says(phone, "Paused");
    await expect(button(phone, "End turn")).toBeHidden();
    await button(phone, "Notepad").tap();
    await expect(box(phone, shown, holder.name)).toHaveAccessibleName(/has it$/);
    const hunch = box(phone, solution[0], "Hidden");
    for (const mark of ["yes", "no", "maybe"]) {
      await hunch.tap();
      await expect(hunch).toHaveAccessibleName(new RegExp(`you marked ${mark}$`));
    }
    // Commands keep their order, so once the switch has moved the marks are saved too.
    await phone.getByRole("switch").tap();
    await expect(phone.getByRole("switch")).toBeChecked();
    await phone.reload();
    await button(phone, "Notepad").tap();
    await expect(phone.getByRole("switch")).toBeChecked();
    await expect(hunch).toHaveAccessibleName(/you marked maybe$/);
    await inspect(party, "notepad", phone);
    await party.host.keyboard.press("p");
    await expect(button(phone, "End turn")).toBeVisible();
    await expect(party.host.getByRole("button", { name: "End their turn" })).toBeVisible();
    await party.host.keyboard.press("m");
    await expect(party.host.getByRole("dialog", { name: "End their turn?" })).toBeVisible();
    await button(phone, "End turn").tap();
    await expect(party.host.getByRole("dialog")).toBeHidden();
  });

  await test.step("a wrong accuser is out", async () => {
    const { phone } = second;
    const [own] = second.cards;
    await accuse(phone, solution.with(Math.min(2, Math.floor(cards.indexOf(own) / 6)), own));
    await expect(phone.getByText(/^Careful: .* is in your own hand\.$/)).toBeVisible();
    await inspect(party, "accuse", phone);
    await button(phone, "Yes, accuse").tap();
    await expect(phone.getByText("Your accusation was wrong. You’re out.")).toBeVisible();
    await says(phone, "You still show cards when asked");
    await party.look("heist-out", { phone });
  });

  await test.step("a right one wins, and every hand is shown", async () => {
    await accuse(third.phone, solution);
    await button(third.phone, "Yes, accuse").tap();
    await says(third.phone, "You cracked the case!");
    const { phone } = first;
    await says(phone, new RegExp(`${third.name}.* cracked the case`));
    await expect(region(phone, "The hidden cards").locator("bdi")).toHaveText(solution);
    await expect(phone.getByRole("list", { name: `${second.name}’s hand` }).getByRole("listitem")).toHaveText(
      second.cards,
    );
    await expect(region(phone, "Leaderboard")).toContainText(third.name);
    await inspect(party, "end", phone);
  });
});
