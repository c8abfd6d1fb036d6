import type { Entry } from "../blanks.gen";
import { capitalised } from "../filling";

/** An entry as it is shown without its sentence. */
export interface Slip {
  number: number;
  text: string;
}

/** How many entries the table holds at a size that can be read, if they average no more than so many letters. */
const holds = [
  { letters: 110, entries: 12 },
  { letters: 190, entries: 8 },
  { letters: 290, entries: 6 },
  { letters: 440, entries: 4 },
  { letters: 950, entries: 2 },
];

/** Lays entries out all at once, or if they are too long for that, in even spreads that are shown in turn. */
export function spreadsOf(entries: Entry[]): Slip[][] {
  const slips = entries.map(({ cards }, at) => ({
    number: at + 1,
    text: cards.map((card) => `${cards.length > 1 ? "•\u00a0" : ""}${capitalised(card)}`).join("\n"),
  }));
  const average = slips.reduce((letters, { text }) => letters + text.length, 0) / slips.length;
  const most = holds.find(({ letters }) => average <= letters)?.entries ?? 1;
  const count = Math.ceil(slips.length / most);
  const each = Math.ceil(slips.length / count);
  return Array.from({ length: count }, (_, spread) => slips.slice(spread * each, (spread + 1) * each));
}
