import { expect, test } from "vitest";
import type { PlayerView } from "../quiz.gen";
import { lookOf, type Moment } from "./look";

const ada = { seat: "1", name: "Ada", portrait: "fox" };
const bo = { seat: "2", name: "Bo", portrait: "owl" };
const cy = { seat: "3", name: "Cy", portrait: "cat" };
const clue = { category: "Rivers", value: 400 };
const buzzer = { lockout: 250 };
const boAnswers: Partial<PlayerView> = { phase: "answering", clue: { ...clue, floor: bo } };

function adasLook(view: Partial<PlayerView>, moment: Partial<Moment> = {}) {
  const me = { ...ada, score: 0, place: 1 };
  return lookOf(
    { phase: "racing", round: "Round One", currency: "$", count: 3, prompt: "p", me, leaders: [], clue, ...view },
    { online: true, open: false, ...moment },
  );
}

function adaSees(view: Partial<PlayerView>, moment: Partial<Moment> = {}): string {
  const { state, word, detail } = adasLook(view, moment);
  return `${state}: ${word} / ${detail}`;
}

test("the buzzer lights at the moment that was announced, and not on the announcement", () => {
  expect(adaSees({ buzzer })).toMatch(/^wait/);
  expect(adaSees({ buzzer }, { open: true })).toMatch(/^open/);
});

test("it never looks live to someone who is offline, or out", () => {
  expect(adaSees({ buzzer }, { open: true, online: false })).toMatch(/^offline/);
  expect(adaSees({ out: true }, { open: true })).toMatch(/^out/);
});

test("a lockout outlasts the opening", () => {
  expect(adaSees({ buzzer }, { open: true, echo: "early" })).toBe("early: Too early / Locked out for 0.25 s");
});

test("a late press is answered, and then told how late it was", () => {
  expect(adaSees({ ...boAnswers, buzzer })).toBe("taken: Bo / is answering");
  expect(adaSees({ ...boAnswers, buzzer }, { echo: "pressed" })).toMatch(/^pressed/);
  const race = { place: 2, rival: bo, margin: 38 };
  expect(adaSees({ ...boAnswers, race }, { echo: "pressed" })).toBe("beaten: Bo / beat you by 38 ms");
});

test("someone who was handed the answer did not beat anyone", () => {
  expect(adaSees({ ...boAnswers, race: { place: 1, rival: bo, margin: 38 } })).toMatch(/^taken/);
  expect(adaSees({ ...boAnswers, race: { place: 3, rival: cy, margin: 38 } })).toMatch(/^taken/);
});

test("a player's own ruling stays up for the rest of the clue", () => {
  const ruling = { ...ada, right: false, amount: -400 };
  expect(adaSees({ ...boAnswers, ruling, out: true })).toBe("wrong: Not quite / −$400");
  expect(adaSees({ phase: "settled", winner: bo, ruling })).toMatch(/^wrong/);
  expect(adaSees({ phase: "settled", ruling: { ...ada, right: true, amount: 400 } })).toBe("right: Right! / +$400");
});

test("the rest are told how the clue ended", () => {
  expect(adaSees({ phase: "timeUp" })).toMatch(/^timeUp/);
  expect(adaSees({ phase: "settled", winner: bo })).toBe("settled: Bo / got it right");
  expect(adaSees({ phase: "settled" })).toMatch(/Nobody/);
});

test("the rest wait while someone has First Dibs", () => {
  expect(adaSees({ ...boAnswers, phase: "offering" }, { open: true })).toBe("taken: Bo / has First Dibs");
});

test("someone who is frozen is told until when", () => {
  const drawer = { frozen: true };
  expect(adaSees({ drawer }, { open: true })).toBe("out: Frozen / Until someone misses");
  expect(adasLook({ ...boAnswers, drawer })).toMatchObject({ word: "Frozen", caption: "Bo is answering." });
  expect(adaSees({ phase: "timeUp", drawer })).toMatch(/^timeUp/);
});

test("a Second Chance lights the buzzer again after a miss", () => {
  const ruling = { ...ada, right: false, amount: -400 };
  const caption = "Not quite. Take your Second Chance.";
  expect(adasLook({ buzzer, ruling })).toMatchObject({ state: "wait", caption });
  expect(adasLook({ buzzer, ruling }, { open: true })).toMatchObject({ state: "open", caption });
  expect(adaSees({ ...boAnswers, ruling })).toBe("taken: Bo / is answering");
});

test("a two-part clue goes on after one part is won", () => {
  const halfWon: Partial<PlayerView> = { clue: { ...clue, kind: "twoPart" }, winner: ada };
  const ruling = { ...ada, right: true, amount: 200 };
  expect(adasLook({ ...halfWon, buzzer, ruling }, { open: true })).toMatchObject({
    state: "open",
    caption: "Right! +$200. Now the other part.",
  });
  expect(adasLook({ ...halfWon, winner: cy, buzzer }).caption).toBe("One part is won. The other is open.");
  expect(adaSees({ ...boAnswers, winner: cy })).toBe("taken: Bo / is answering");
  expect(adaSees({ ...halfWon, winner: cy, phase: "timeUp" })).toMatch(/^timeUp/);
  expect(adaSees({ ...halfWon, phase: "settled", ruling })).toBe("right: Right! / +$200 for that part");
});
