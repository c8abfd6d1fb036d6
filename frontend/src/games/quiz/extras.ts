import { counted } from "../../ui/words";
import type { Extras, Play } from "./quiz.gen";

export type Extra = "cheatSheet" | "callouts" | "sandbag" | "bait" | "rivals" | "powerUps";
export type PowerUp = Play["card"];

/** Each extra in a breath, for a guest who has never heard of it. */
export function explainExtras({ peeks, calls }: Extras): { extra: Extra; name: string; line: string }[] {
  return [
    {
      extra: "cheatSheet",
      name: "Cheat Sheet",
      line: `Your phone knows ${counted(peeks, "answer")} each round. Peek, but if you are caught, your win turns into a miss.`,
    },
    {
      extra: "callouts",
      name: "Callouts",
      line: `Smell a trick? Call them out, ${counted(calls, "time")} a round. Right, you collect. Wrong, you pay them.`,
    },
    {
      extra: "sandbag",
      name: "Sandbag",
      line: "Once a round, be the first to miss, on purpose. Unless you are called out, you win its value.",
    },
    { extra: "bait", name: "Bait", line: "Mark a clue in secret. Whoever wrongly calls you out on it pays double." },
    {
      extra: "rivals",
      name: "Back a Rival",
      line: "Bet on someone else before a round. If they are in its top third, you win twice your stake.",
    },
    {
      extra: "powerUps",
      name: "Power Ups",
      line: "You get a card each round. Play it between clues to bend the next.",
    },
  ];
}

/** Those that are switched on. */
export function extrasInPlay(on: Extras): ReturnType<typeof explainExtras> {
  return explainExtras(on).filter(({ extra }) => on[extra]);
}

export const powerUps: Record<PowerUp, { name: string; line: string }> = {
  doubleDown: { name: "Double Down", line: "Win double, or lose double." },
  shield: { name: "Shield", line: "A miss costs nothing." },
  secondChance: { name: "Second Chance", line: "Buzz again after one miss." },
  firstDibs: { name: "First Dibs", line: "Answer first, without a race." },
  freeze: { name: "Freeze", line: "A rival cannot buzz until someone misses." },
  hijack: { name: "Hijack", line: "Pick the next clue." },
};
