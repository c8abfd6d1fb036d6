import type { Words } from "../../../tv/Caption";
import { counted, isolated, listed } from "../../../ui/words";
import type { Guest, TVView } from "../blanks.gen";

/** Why the last round came to nothing. */
export const mishaps = {
  bossLeft: "The boss dropped out, so all cards went back to their hands.",
  noEntries: "Nobody played a card, so that round had no winner.",
};

/** A name that may open a line, which goes on from left to right however the name is written. */
const nameOf = ({ name }: Guest) => `\u200e${isolated(name)}`;

/** Names them if there are no more than `most`, and otherwise counts them. */
export function named(guests: Guest[], most: number): string {
  return guests.length > most ? counted(guests.length, "player") : listed(guests.map(nameOf));
}

/** What there is to say of a round, with no more than `most` names in a line. */
export function commentary(view: TVView, most: number): Words {
  const { hold, mishap, players } = view;
  if (hold) {
    const label = hold.for.length > 1 ? "Phones dropped out" : "A phone dropped out";
    return { who: hold.for[0], label, headline: `Holding on for ${named(hold.for, most)}`, urgent: true };
  }
  const words = { who: players.find(({ boss }) => boss), ...turnOf(view, most) };
  return mishap ? { ...words, label: mishaps[mishap], urgent: !players.some(hasPlayed) } : words;
}

const hasPlayed = ({ doing, bot }: TVView["players"][number]) => doing === "done" && !bot;

function turnOf({ phase, players, settings, question, entries = [], entryCount }: TVView, most: number) {
  const inCharge = players.find(({ boss, away }) => boss && !away);
  const boss = inCharge ? nameOf(inCharge) : "The boss";
  const due = players.filter(({ doing }) => doing === "thinking");
  const thinking = due.some(({ away }) => !away) ? due.filter(({ away }) => !away) : due;
  const who = thinking[0];
  const awaited = `${named(thinking, most)} ${thinking.length === 1 ? "is" : "are"}`;
  switch (phase) {
    case "choosing":
      return { label: "Two questions, and only one is asked", headline: `${boss} is choosing` };
    case "submitting":
      return {
        who,
        label: `Play ${counted(question?.takes ?? 1, "card")} on your phone`,
        headline: `${awaited} thinking`,
      };
    case "revealing":
      return entries.length > 0
        ? { label: `${boss} reads them out`, headline: `Number ${entries.length} of ${entryCount}` }
        : { label: "The cards are in, and shuffled", headline: `${boss} turns them over` };
    case "judging":
      return settings.vote
        ? { who, label: "Vote on your phone", headline: `${awaited} voting` }
        : { label: "Which is best?", headline: `${boss} picks` };
    default:
      return { label: "Up next", headline: inCharge ? `${boss} starts the next round` : "A new round, in a moment" };
  }
}
