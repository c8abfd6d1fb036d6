// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {}
/**
 * Count is a number of cards in each pile.
 */
export interface Count {
  questions: number;
  answers: number;
}
/**
 * Deck is a variant, which is played by itself, or an extension, which adds its cards to one. It is stored as JSON,
 * so a field never changes its name or meaning. It may hold cards that cannot be played.
 */
export interface Deck {
  name: string;
  description?: string;
  /**
   * Key is what extensions know a variant by. It outlasts a change of name, and a copy shares it.
   */
  key?: string;
  /**
   * Extends holds the keys of the variants that an extension goes with. It is empty for a variant.
   */
  extends?: string[];
  /**
   * Theme dresses the TV and the phones while a variant is played.
   */
  theme?: "" | "circus" | "conspiracy";
  questions: Question[];
  answers: string[];
}
/**
 * Question is a sentence in which any run of underscores is a blank.
 */
export interface Question {
  text: string;
  /**
   * Blanks asks for more cards than the text has blanks. Those follow the sentence.
   */
  blanks?: number;
}
/**
 * DeckPreview is one deck of a file.
 */
export interface DeckPreview {
  name: string;
  outline: Outline;
  /**
   * Findings are the first of the cards that cannot be played.
   */
  findings: Finding[];
  /**
   * Questions and Answers are the first few of each pile.
   */
  questions: string[];
  answers: string[];
}
/**
 * Outline is a deck on the library's page.
 */
export interface Outline {
  description?: string;
  key?: string;
  extends?: string[];
  theme?: "" | "circus" | "conspiracy";
  /**
   * Questions and Answers count the cards that can be played, and Unplayable the rest.
   */
  questions: number;
  answers: number;
  unplayable?: number;
  limited?: boolean;
  missing?: Count;
  /**
   * Question and Answer are the first that can be played, for its cover.
   */
  question?: string;
  answer?: string;
}
/**
 * Finding is a card that cannot be played. It stays in its deck, and is left out of games.
 */
export interface Finding {
  pile: "questions" | "answers";
  /**
   * Index counts from 0.
   */
  index: number;
  text: string;
  message: string;
}
/**
 * Encoding is a code page.
 */
export interface Encoding {
  value: string;
  label: string;
}
/**
 * Limits let the editor stop short of what would be refused.
 */
export interface Limits {
  cards: number;
  description: number;
  /**
   * Takes is the most cards that a question can ask for.
   */
  takes: number;
}
/**
 * Pack is a part of a file that the host can take or leave.
 */
export interface Pack {
  name: string;
  official?: boolean;
  questions: number;
  answers: number;
  chosen?: boolean;
}
/**
 * Preview is a file as it will be imported. It has no decks while the file is refused.
 */
export interface Preview {
  reading: Reading;
  /**
   * Encodings are there to choose from, if the file is not in Unicode.
   */
  encodings?: Encoding[];
  decks: DeckPreview[];
  /**
   * Warnings are the first of as many as Warned counts.
   */
  warnings?: Warning[];
  warned: number;
}
/**
 * Reading is how a source was understood.
 */
export interface Reading {
  /**
   * Layout names it for the host: "a CrCast deck".
   */
  layout: string;
  /**
   * Encoding is the code page that was used for a file that is not in Unicode.
   */
  encoding?: string;
  packs?: Pack[];
  /**
   * Notes say what else was done, at no loss.
   */
  notes?: string[];
}
/**
 * Warning is something in a file that was left out or changed.
 */
export interface Warning {
  place?: string;
  /**
   * Text is the card that it is about, if any.
   */
  text?: string;
  message: string;
}
/**
 * Review is what the editor is told of a deck.
 */
export interface Review {
  findings: Finding[];
  written: Count;
  playable: Count;
  full: Count;
  limits: Limits;
  /**
   * Base is the key of the variant that a new extension goes with.
   */
  base: string;
}
