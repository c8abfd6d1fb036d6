import type { Question } from "./blanks.gen";

/** A stretch of a sentence: the question's own words, or a blank, which has its card's words once it is filled. */
export interface Part {
  text: string;
  /** Counts from 0. */
  blank?: number;
  /** For a card that has no blank, and follows the sentence. */
  after?: boolean;
}

const sentenceStart = /(^|[.!?…]["”’]?\s|[“‘])\s*$/;

/** Sets cards into a question, so that it reads as one sentence. */
export function partsOf({ pieces, takes }: Question, cards: readonly (string | undefined)[] = []): Part[] {
  const parts: Part[] = [];
  pieces.forEach((piece, blank) => {
    if (piece) parts.push({ text: piece });
    if (blank === pieces.length - 1) return;
    const opens = sentenceStart.test(piece) && (blank === 0 || piece.trim() !== "");
    const closes = blank === pieces.length - 2 && !pieces[blank + 1]?.trim();
    const card = cards[blank] ?? "";
    const text = closes ? card : card.replace(/([^.])\.$/, "$1");
    parts.push({ text: opens ? capitalised(text) : text, blank });
  });
  for (let blank = pieces.length - 1; blank < takes; blank++) {
    parts.push({ text: capitalised(cards[blank] ?? ""), blank, after: true });
  }
  return parts;
}

/** A card's words as they stand alone. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The sentence as it is read out. */
export function spoken(question: Question, cards?: readonly (string | undefined)[]): string {
  return partsOf(question, cards)
    .map(({ text, after }) => `${after ? " " : ""}${text || "blank"}`)
    .join("");
}
