import { expect, test } from "vitest";
import { luckOf } from "../../../../host/rehearsal/luck";
import type { PlayerView } from "../../quiz.gen";
import { type Crib, decide, spoken, wouldBuzz } from "./mind";

const lucky = { skill: 0.5, luck: () => 0 };
const unlucky = { skill: 0.5, luck: () => 0.999 };
const crowd = (skill: number) => Array.from({ length: 500 }, (_, seed) => ({ skill, luck: luckOf(`${seed}`) }));

const clue = { slot: { round: 0, column: 0, row: 1 }, category: "Rivers", value: 400, opens: 9000 };
const final = { topics: [{ title: "Islands" }, { title: "Deserts" }], part: 0 };
const crib: Crib = {
  card: { question: { text: "It flows through Vienna" }, answer: { text: "The Danube" } },
  seen: [
    { category: "Metals", text: "Iron" },
    { category: "Rivers", text: "The Nile" },
    { category: "Rivers", text: "The Danube" },
  ],
};

function view(phase: PlayerView["phase"], rest: Partial<PlayerView>): PlayerView {
  const me = { seat: "1", name: "Owl Bot", portrait: "owl", score: 0, place: 1 };
  return { phase, prompt: "p", me, round: "Round One", currency: "$", count: 3, leaders: [], ...rest };
}

test("they buzz once the buzzers are open, if they know", () => {
  const armed = { clue, buzzer: { lockout: 250 } };
  expect(decide(view("reading", armed), lucky, crib)).toBeUndefined();
  expect(decide(view("racing", armed), lucky, crib)).toEqual({ prompt: "p", from: 9000, after: 250, action: "press" });
  expect(decide(view("racing", armed), unlucky, crib)).toBeUndefined();
  expect(decide(view("racing", { clue, out: true }), lucky, crib)).toBeUndefined();
  expect(wouldBuzz(unlucky, { category: "", value: 0, test: true })).toBe(true);
});

test("skill shows, and nobody knows everything", () => {
  const [weak = 0, strong = 0] = [0.4, 0.75].map((skill) => crowd(skill).filter((who) => wouldBuzz(who, clue)).length);
  expect(weak).toBeLessThan(strong - 75);
  expect(strong).toBeLessThan(450);
});

test("a wrong answer is one from the same category, or a shrug", () => {
  const said = new Set(crowd(0).map((who) => spoken(who, clue, crib)));
  expect([...said]).toEqual(expect.arrayContaining(["The Nile", "I don’t know"]));
  expect(said).not.toContain("The Danube");
  expect(said).not.toContain("Iron");
  expect(spoken(lucky, clue, crib)).toBe("The Danube");
});

test("they pick a clue that is on the board", () => {
  const grid = [
    { title: "Rivers", round: 1, column: 0, values: [200, 0], played: [0] },
    { title: "Metals", round: 1, column: 3, values: [200, 0, 600], played: [0] },
  ];
  const action = { name: "pick", args: { slot: { round: 1, column: 3, row: 2 } } };
  expect(decide(view("picking", { grid }), lucky, crib)?.action).toEqual(action);
});

test("a wager is within its range, shared in a Split Final, and made once", () => {
  const small = view("wagering", { clue, wager: { low: 5, high: 40 } });
  expect(decide(small, lucky, crib)?.action).toEqual({ name: "wager", args: { amounts: [5] } });
  const split = view("finalWager", { final, wager: { low: 0, high: 375 } });
  expect(decide(split, unlucky, crib)?.action).toEqual({ name: "wager", args: { amounts: [187, 188] } });
  expect(decide({ ...split, wagered: [0, 0] }, unlucky, crib)).toBeUndefined();
});

test("a Final answer fits its field", () => {
  const writing = view("finalClue", { final, writing: { text: "", open: true, maxLength: 7 } });
  expect(decide(writing, lucky, crib)?.action).toEqual({ name: "answer", args: { text: "The Dan" } });
  expect(decide(writing, unlucky, crib)?.action).toEqual({ name: "answer", args: { text: "No, it’" } });
});

test("they type an answer to a clue, and a number near a Ballpark's target", () => {
  const writing = { text: "", open: true, maxLength: 120 };
  const typed = (kind: "everyone" | "ballpark", value = 0) => {
    const card = { question: {}, answer: { text: "The Danube" }, target: { value, text: "" } };
    return decide(view("typing", { clue: { ...clue, kind }, writing }), lucky, { ...crib, card })?.action;
  };
  expect(typed("everyone")).toEqual({ name: "answer", args: { text: "The Danube" } });
  expect(typed("ballpark", 8849)).toEqual({ name: "answer", args: { text: "4400" } });
  expect(typed("ballpark", 1969)).toEqual({ name: "answer", args: { text: "1939" } });
});

test("they take First Dibs if they would have buzzed", () => {
  const offered = view("offering", { clue: { ...clue, floor: { seat: "1", name: "Owl Bot", portrait: "owl" } } });
  expect(decide(offered, lucky, crib)?.action).toEqual({ name: "takeDibs", args: { take: true } });
  expect(decide(offered, unlucky, crib)?.action).toEqual({ name: "takeDibs", args: { take: false } });
  expect(decide(view("offering", { clue }), lucky, crib)).toBeUndefined();
});

test("their pick waits for the calls", () => {
  const grid = [{ title: "Rivers", round: 0, column: 0, values: [200] }];
  const extras = { on: { peeks: 2, calls: 2, callSeconds: 4, hand: 3 }, hold: { starts: 0, ends: 4000 } };
  expect(decide(view("picking", { grid, extras }), lucky, crib)).toBeUndefined();
});
