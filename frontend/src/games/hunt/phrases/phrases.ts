import type { Cover } from "../hunt.gen";
import { cs } from "./cs";
import { de } from "./de";
import { en } from "./en";

export type Phrases = typeof en;

/** Parlor's own words on the players' pages and on what is printed for them. */
export const phrases: Record<Cover["language"], Phrases> = { en, cs, de };

/** For when no hunt has said which language it is in. */
export function ownPhrases(): Phrases {
  return phrases[navigator.language.slice(0, 2) as Cover["language"]] ?? en;
}
