import type { Column, Jot, PlayerView } from "../heist.gen";

/** What a box of the notepad says. */
export type Mark = keyof Column;
export type OwnMark = Jot["mark"];

export const markWords: Record<Mark, string> = {
  has: "has it",
  lacks: "lacks it",
  mustHave: "must have it",
  mustLack: "cannot have it",
  yes: "you marked yes",
  no: "you marked no",
  maybe: "you marked maybe",
};

const cycle: OwnMark[] = [undefined, "yes", "no", "maybe"];

export function markOf(column: Column | undefined, card: number): Mark | undefined {
  return (Object.keys(markWords) as Mark[]).find((mark) => column?.[mark]?.includes(card));
}

/** Whether the box is the player's to fill. */
export function isOwn(mark: Mark | undefined): mark is OwnMark {
  return cycle.some((own) => own === mark);
}

export function nextMark(mark: OwnMark): OwnMark {
  return cycle[(cycle.indexOf(mark) + 1) % cycle.length];
}

/** What the notepad makes of a card, the player's own marks included. */
export function standingOf({ hand, notepad }: PlayerView, card: number): "held" | "cleared" | "guilty" | undefined {
  const marks = notepad?.columns.map((column) => markOf(column, card)) ?? [];
  const hidden = marks.pop();
  const affirms = (mark?: Mark) => mark === "has" || mark === "mustHave" || mark === "yes";
  if (hand.includes(card)) return "held";
  if (affirms(hidden)) return "guilty";
  if (hidden === "lacks" || hidden === "mustLack" || hidden === "no" || marks.some(affirms)) return "cleared";
  return undefined;
}
