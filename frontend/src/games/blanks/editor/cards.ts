import type { Question as Posed } from "../blanks.gen";
import type { Deck, Finding, Question, Review } from "../deck.gen";

export type Pile = Finding["pile"];

export const piles = {
  questions: { title: "Questions", one: "Question", noun: "question", hint: "Write a question, with _ for a blank" },
  answers: { title: "Answers", one: "Answer", noun: "answer", hint: "Write an answer, or paste a list" },
};

export function textOf(card: Question | string): string {
  return typeof card === "string" ? card : card.text;
}

/** A deck with some cards taken out of a pile at an index, and new ones put there. */
export function spliced(deck: Deck, pile: Pile, index: number, removed: number, texts: string[] = []): Deck {
  const around = <Card>(cards: Card[], added: Card[]) =>
    cards.slice(0, index).concat(added, cards.slice(index + removed));
  if (pile === "answers") return { ...deck, answers: around(deck.answers, texts) };
  const questions = texts.map((text) => ({ text }));
  return { ...deck, questions: around(deck.questions, questions) };
}

/** A deck with other words on one card, which may be the one after its last. */
export function reworded(deck: Deck, pile: Pile, index: number, text: string): Deck {
  const changed = spliced(deck, pile, index, 1, [text]);
  const was = pile === "questions" ? deck.questions[index] : undefined;
  // A count that only repeated the old text's blanks must not outlast them.
  return was && posed(was).takes > posed({ text: was.text }).takes ? taking(changed, index, posed(was).takes) : changed;
}

export function taking(deck: Deck, index: number, blanks: number): Deck {
  return { ...deck, questions: deck.questions.map((card, at) => (at === index ? { ...card, blanks } : card)) };
}

/** A question as a game shows it, without waiting for a save. */
export function posed({ text, blanks = 0 }: Question): Posed {
  const pieces = text.split(/_+/);
  return { pieces, takes: Math.max(1, blanks, pieces.length - 1) };
}

/** Puts a blank in place of a selection, with a space between it and any word, and says where typing goes on. */
export function withBlank(text: string, start: number, end: number): { text: string; caret: number } {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const head = `${before}${/[\p{L}\p{N}_,.:;!?]$/u.test(before) ? " " : ""}____`;
  return { text: `${head}${/^[\p{L}\p{N}_]/u.test(after) ? " " : ""}${after}`, caret: head.length };
}

export function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
}

/**
 * The server's reasons, by the index that each card has now. A review is as old as the last save: a card may since
 * have moved with the end of its pile, or been reworded, and then waits for the next.
 */
export function flawsOf({ findings, written }: Review, pile: Pile, texts: string[]): Map<number, string> {
  const shift = texts.length - written[pile];
  const flaws = new Map<number, string>();
  for (const { index, text, message } of findings.filter((finding) => finding.pile === pile)) {
    const now = [index, index + shift].find((at) => texts[at]?.trim() === text);
    if (now !== undefined) flaws.set(now, message);
  }
  return flaws;
}
