import { expect } from "@playwright/test";
import { button, phase } from "./party";

/** The cards that a phone offers, by what they are. */
export const cards = (phone) => phone.getByRole("region", { name: "Your hand" }).getByRole("button");
export const printed = (phone) => cards(phone).filter({ hasText: /^Thing \d+/ });
export const writeIns = (phone) => cards(phone).filter({ hasText: "Write your own" });
export const entries = (phone) => phone.getByRole("region", { name: "Entries" }).getByRole("button");

export const question = (phone) => phone.getByRole("region", { name: "Question", exact: true });
export const says = (phone, words) => expect(phone.getByRole("heading", { name: words })).toBeVisible();
/** A name in a sentence stands between marks that set its direction apart. */
export const named = (name, words) => new RegExp(`${name}.? ${words}`);

/** Imports a deck whose answers are "Thing 1" and so on. */
export async function importDeck(party, questions, answerCount) {
  const deck = {
    name: "things",
    title: "Things",
    questions: questions.map((text) => ({ text, blanks: text.match(/_+/g).length })),
    answers: Array.from({ length: answerCount }, (_, at) => `Thing ${at + 1}`),
  };
  await party.drop("things.deck.json", JSON.stringify(deck));
  await button(party.host.getByRole("dialog"), /^Import /).click();
  await expect(button(party.host, "Play Things")).toBeVisible();
}

export async function playDeck(party, questions, answerCount) {
  await importDeck(party, questions, answerCount);
  await button(party.host, "Play Things").click();
  await phase(party.host, "lobby");
}

/** Plays the first printed cards of a hand, and returns their words. */
export async function playCards(phone, count) {
  await expect(cards(phone)).toHaveCount(8);
  const words = (await printed(phone).allTextContents()).slice(0, count);
  for (let at = 0; at < count; at++) await printed(phone).nth(at).tap();
  await button(phone, /^Play th/).tap();
  return words;
}

/** Turns over the entries that are left, and opens the judging. */
export async function reveal(boss, count, watcher, turned = 0) {
  for (let shown = turned + 1; shown <= count; shown++) {
    await button(boss, /^Turn over/).tap();
    for (const phone of [boss, watcher]) await says(phone, `Entry ${shown} of ${count}`);
    await expect(question(watcher)).toHaveText(await question(boss).textContent());
  }
  await button(boss, /^(On to the judging|Start the vote)$/).tap();
}

/** Selects the entry that holds a card. */
export function select(phone, card) {
  return entries(phone)
    .filter({ has: phone.getByText(card, { exact: true }) })
    .tap();
}
