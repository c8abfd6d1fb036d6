import { expect, test } from "vitest";
import { notesOf } from "../../../../sound/notes";
import { momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

const view = (phase, more = {}) => ({ phase, round: 2, players: [{}], ...more });

test.each([
  ["the same view again", view("revealing", { entries: [{}] }), view("revealing", { entries: [{}] }), undefined],
  ["a guest", view("lobby"), view("lobby", { players: [{}, {}] }), "join"],
  ["a card played", view("submitting"), view("submitting", { players: [{ doing: "done" }] }), "played"],
  ["a card turned", view("revealing"), view("revealing", { entries: [{}] }), "turn"],
  ["a dropped phone", view("judging"), view("judging", { hold: {} }), "mishap"],
  ["a new round", view("result"), view("submitting", { round: 3 }), "deal"],
  ["a round given up", view("submitting"), view("submitting", { round: 3, mishap: "noEntries" }), "mishap"],
  ["a champion", view("judging"), view("over", { recap: { standings: [{ trophies: 3 }] } }), "champion"],
  ["an end without one", view("judging"), view("over", { recap: { standings: [{ trophies: 0 }] } }), "mishap"],
  ["a jump back", view("submitting"), view("result", { round: 1 }), undefined],
])("%s", (_, before, now, moment) => {
  expect(momentBetween(before, now)).toBe(moment);
});

test.each(Object.entries(soundtracks))("the look %j is made of real notes, which keep to their bars", (_, track) => {
  const { think, ...sounds } = track;
  let onsets = [];
  const band = {
    play: (_, tune, beat = 0.1, at = 0) => {
      onsets.push(...notesOf(tune).map((note) => at + note.at * beat));
      return band;
    },
    hit: () => band,
    roll: () => band,
  };
  for (const sound of Object.values(sounds)) sound(band);
  expect(Math.max(...onsets)).toBeLessThan(3);
  onsets = [];
  for (let bar = 0; bar < 8; bar++) think.play(band, bar);
  expect(Math.max(...onsets)).toBeLessThan(think.bar);
});
