import { square } from "./fitting";

/** More than any screen holds at a readable size. It bounds the work of measuring. */
export const longestPage = 2400;
/** Among a few pages, a last one with a word or two on it would stand out. */
const mostPagesEvened = 5;
/** About 190 words a minute, which a host reading aloud keeps up with. */
const millisPerLetter = 55;
const millisToSettle = 2000;

const sentenceEnd = /[.!?…؟।]["”’)]?\s|[。！？\n]/g;
const wordEnd = /\s|[、，]/g;
/** What belongs to the character before it: a mark, a joiner, a skin tone, or the second half of a pair. */
const continuation = /^(?:\p{M}|\u200d|[\u{1f3fb}-\u{1f3ff}]|[\udc00-\udfff])/u;

/** Splits a text into pages that each fit, at the end of a sentence if one is near, or else of a word. */
export function paginate(text: string, fits: (page: string) => boolean): string[] {
  const full = fill(text, fits);
  if (full.length < 2 || full.length > mostPagesEvened) return full;
  const share = (1.2 * text.length) / full.length;
  const even = fill(text, (page) => page.length <= share && fits(page));
  return even.length === full.length ? even : full;
}

function fill(text: string, fits: (page: string) => boolean): string[] {
  const pages: string[] = [];
  for (let rest = text.trim(); rest; ) {
    const end = pageEnd(rest, fits);
    pages.push(rest.slice(0, end).trim());
    rest = rest.slice(end).trim();
  }
  return pages;
}

function pageEnd(text: string, fits: (page: string) => boolean): number {
  let [low, high] = [1, Math.min(text.length, longestPage)];
  while (low < high) {
    const length = Math.ceil((low + high) / 2);
    if (fits(text.slice(0, length))) low = length;
    else high = length - 1;
  }
  if (low === text.length) return low;
  const page = text.slice(0, low);
  return lastBreak(page, sentenceEnd) ?? lastBreak(page, wordEnd) ?? characterStart(text, low);
}

/** Only one in the last third of the page will do. */
function lastBreak(page: string, pattern: RegExp): number | undefined {
  let end: number | undefined;
  pattern.lastIndex = Math.floor((page.length * 2) / 3);
  while (pattern.exec(page)) end = pattern.lastIndex;
  return end;
}

function characterStart(text: string, from: number): number {
  for (let at = from; at > 0; at--) {
    if (!continuation.test(text.slice(at, at + 2)) && text[at - 1] !== "\u200d") return at;
  }
  return from;
}

/** How long a page stays up, in milliseconds. A square character says as much as three letters. */
export function readingTime(page: string): number {
  return millisToSettle + millisPerLetter * page.replace(square, "abc").length;
}
