import { isolated, listed } from "../../ui/words";
import { nameOf } from "./cards";
import type { Entry, Face, Result, Theory, TVView } from "./heist.gen";

/** "Doctor Quill, Fishing Rod, Pantry". A theme's names take no articles, so they are not made into a sentence. */
export function theoryWords(cards: Face[], { suspect, weapon, room }: Theory): string {
  return [suspect, weapon, room].map((card) => isolated(nameOf(cards, card))).join(", ");
}

export function playerName({ players }: TVView, seat: string | undefined): string {
  return isolated(players.find((player) => player.seat === seat)?.name ?? "");
}

/** An entry of the log in a sentence or two. `saw` is the card of a "shown" entry, for one who knows it. */
export function told(view: TVView, entry: Entry, saw?: number): string {
  const [who, other] = [playerName(view, entry.seat), playerName(view, entry.other)];
  const theory = entry.theory && theoryWords(view.cards, entry.theory);
  switch (entry.what) {
    case "turn":
      return `Turn ${entry.turn}: ${who}.`;
    case "moved":
      return `${who} ${entry.passage ? "takes the secret passage" : "goes"} to ${nameOf(view.cards, entry.room)}.`;
    case "suggested": {
      const passed = (entry.passed ?? []).map((seat) => playerName(view, seat));
      const none = passed.length > 0 ? ` ${listed(passed)} ${passed.length > 1 ? "have" : "has"} none.` : "";
      return `${who} suggests ${theory}.${entry.other ? none : " Nobody can disprove it."}`;
    }
    case "shown":
      return `${who} shows ${saw === undefined ? "a card" : nameOf(view.cards, saw)} to ${other}.`;
    case "timedOut":
      return `${who} runs out of time.`;
    case "out":
      if (entry.why === "wrong") return `${who} accuses ${theory}, wrongly, and is out.`;
      return entry.why === "idle" ? `${who} is out after ${view.limits.timeOuts} time-outs.` : `${who} has left.`;
  }
}

/** How a game ended, as a headline. */
export function verdict({ how, winner }: Result): string {
  const who = isolated(winner?.name ?? "");
  return {
    solved: `${who} cracked the case`,
    lastLeft: `${who} is the last one left`,
    calledOff: "The case was called off",
    wentCold: "The case went cold",
  }[how];
}

export const outWords = { wrong: "Accused wrongly", idle: "Ran out of time", left: "Left" };

/** The bots, from the weakest up. */
export const strengths = [
  { strength: "easy", name: "Rookie", hint: "Only crosses off the cards it is shown." },
  { strength: "medium", name: "Constable", hint: "Heads for rooms it has not ruled out." },
  { strength: "hard", name: "Mastermind", hint: "Learns from every turn at the table." },
] as const;
