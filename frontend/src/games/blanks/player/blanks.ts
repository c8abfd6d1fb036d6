import type { Play } from "../blanks.gen";

/** What lies in each of a question's blanks. */
export type Blanks = readonly (Play | null)[];

export function emptyBlanks(count: number): Blanks {
  return Array.from({ length: count }, () => null);
}

/** Returns -1 for a card that is in none. */
export function blankOf(blanks: Blanks, card: number): number {
  return blanks.findIndex((play) => play?.card === card);
}

/** A card goes where it is already, or else in the first open blank, or else in place of the last card. */
export function withCard(blanks: Blanks, play: Play): Blanks {
  const place = [blankOf(blanks, play.card), blanks.indexOf(null)].find((at) => at >= 0) ?? blanks.length - 1;
  return blanks.map((other, at) => (at === place ? play : other));
}

/** The other cards stay in their blanks. */
export function withoutCard(blanks: Blanks, card: number | undefined): Blanks {
  return blanks.map((play) => (play?.card === card ? null : play));
}
