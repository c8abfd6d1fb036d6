import type { TVView } from "./heist.gen";

/** How the game is played. The first three are enough to start. */
export function ruleSheet({ limits }: TVView): { title: string; text: string }[] {
  return [
    { title: "Three cards are hidden", text: "A suspect, a weapon and a room. The rest are dealt, and are innocent." },
    {
      title: "Move, then suggest",
      text: "Go next door, or stay. Guess who and what, in that room. One who knows better shows you a card.",
    },
    {
      title: "Accuse to win",
      text: "On your turn, from any room. If you are wrong you are out, but still show cards.",
    },
    { title: "Secret passages", text: "They join far rooms, and take one move." },
    {
      title: "The clock",
      text: `A turn has ${limits.turnSeconds} seconds, and an answer ${limits.answerSeconds}. After ${limits.timeOuts} time-outs in a row you are out.`,
    },
    {
      title: "The score",
      text: "The winner gets 100, and 15 for each player past three. After the fifth, each turn costs 2 and each suggestion 1.",
    },
  ];
}
