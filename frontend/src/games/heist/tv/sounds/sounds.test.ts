import { expect, test } from "vitest";
import { notesOf } from "../../../../sound/notes";
import { momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

const turn = { what: "turn" };
const after = (...entries) => ({ phase: "acting", players: [{}], log: [turn, ...entries] });

test.each([
  ["the same view again", after(), after(), undefined],
  ["a guest", { phase: "lobby", players: [] }, { phase: "lobby", players: [{}] }, "join"],
  ["the deal", { phase: "lobby", players: [] }, after(), "turn"],
  ["a passage", after(), after({ what: "moved", passage: true }), "passage"],
  ["a suggestion that nobody disproves", after(), after({ what: "suggested" }), "unanswered"],
  ["a skipped view", after(), after({ what: "moved" }, { what: "suggested", other: "bo" }), "suggestion"],
  ["a wrong accusation, which also ends the turn", after(), after({ what: "out", why: "wrong" }, turn), "wrong"],
  ["a time-out", after(), after({ what: "timedOut" }, turn), "mishap"],
  ["a winner", after(), { ...after(), result: { winner: {} } }, "win"],
  ["an end without one", after(), { ...after(), result: {} }, "mishap"],
  ["a jump back", after({ what: "moved" }, turn), after(), undefined],
])("%s", (_, before, now, moment) => {
  expect(momentBetween(before, now)).toBe(moment);
});

test.each(Object.entries(soundtracks))("the look %j is made of real notes", (_, track) => {
  const pitches = [];
  const band = {
    play: (_, tune) => pitches.push(...notesOf(tune)) && band,
    hit: () => band,
    roll: () => band,
  };
  for (const sound of Object.values(track)) sound(band);
  expect(pitches.length).toBeGreaterThan(0);
});
