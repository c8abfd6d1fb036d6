import { square } from "../../../tv/fitting";
import type { Entry } from "../blanks.gen";
import { capitalised } from "../filling";

/** An entry as it is shown without its sentence. */
export interface Slip {
  number: number;
  text: string;
}

/** If entries average no more letters than this, the table holds them all, and a long one turns its own pages. */
const brief = 110;
/** How many entries the table holds whole, if none has more than so many letters. */
const holds = [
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
  const lengths = slips.map(({ text }) => text.replace(square, "ab").length);
  if (lengths.reduce((all, length) => all + length, 0) <= brief * slips.length) return [slips];
  const most = holds.find(({ letters }) => Math.max(...lengths) <= letters)?.entries ?? 1;
  const count = Math.ceil(slips.length / most);
  const each = Math.ceil(slips.length / count);
  return Array.from({ length: count }, (_, spread) => slips.slice(spread * each, (spread + 1) * each));
}
