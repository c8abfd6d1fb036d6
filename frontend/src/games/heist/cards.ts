import type { Face, Theory } from "./heist.gen";

export type Kind = keyof Theory;

const range = (from: number, count: number) => Array.from({ length: count }, (_, at) => from + at);

/** The numbers of the cards of each kind. The rooms lie row by row, three to a row. */
export const cardsOf: Record<Kind, number[]> = { suspect: range(0, 6), weapon: range(6, 6), room: range(12, 9) };

export const kinds: Kind[] = ["suspect", "weapon", "room"];

/** What each kind answers. */
export const questions: Record<Kind, string> = { suspect: "Who", weapon: "With what", room: "Where" };

export function kindOf(card: number): Kind {
  return kinds.find((kind) => cardsOf[kind].includes(card)) ?? "room";
}

export const nameOf = (cards: Face[], card: number | undefined) => cards[card ?? -1]?.name ?? "";
