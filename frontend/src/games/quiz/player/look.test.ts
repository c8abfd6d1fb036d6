import { expect, test } from "vitest";
import type { PlayerView } from "../quiz.gen";
import { lookOf, type Moment } from "./look";

const ada = { seat: "1", name: "Ada", portrait: "fox" };
const bo = { seat: "2", name: "Bo", portrait: "owl" };
const cy = { seat: "3", name: "Cy", portrait: "cat" };
const clue = { category: "Rivers", value: 400 };
const buzzer = { lockout: 250 };
const boAnswers: Partial<PlayerView> = { phase: "answering", clue: { ...clue, floor: bo } };

function adaSees(view: Partial<PlayerView>, moment: Partial<Moment> = {}): string {
  const me = { ...ada, score: 0, place: 1 };
  const { state, word, detail } = lookOf(
    { phase: "racing", round: "Round One", currency: "$", count: 3, prompt: "p", me, leaders: [], clue, ...view },
    { online: true, open: false, ...moment },
  );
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
  expect(adaSees({ ...boAnswers, ruling })).toBe("wrong: Not quite / −$400");
  expect(adaSees({ phase: "settled", winner: bo, ruling })).toMatch(/^wrong/);
  expect(adaSees({ phase: "settled", ruling: { ...ada, right: true, amount: 400 } })).toBe("right: Right! / +$400");
});

test("the rest are told how the clue ended", () => {
  expect(adaSees({ phase: "timeUp" })).toMatch(/^timeUp/);
  expect(adaSees({ phase: "settled", winner: bo })).toBe("settled: Bo / got it right");
  expect(adaSees({ phase: "settled" })).toMatch(/Nobody/);
});
