import type { LucideIcon } from "lucide-preact";
import { shelf as blanks } from "./blanks/shelf";
import type { ShelfParts } from "./games";
import { shelf as heist } from "./heist/shelf";
import { shelf as hunt } from "./hunt/shelf";
import { shelf as quiz } from "./quiz/shelf";

/** How the library speaks of a game's documents, and what it offers for them. */
export interface GameShelf {
  kind: string;
  /** The game's name. */
  game: string;
  Icon: LucideIcon;
  /** What one document is called, in lower case. */
  noun: string;
  heading: string;
  /** What a search goes through, to start a sentence. */
  searched: string;
  /** The files that can be imported. */
  files: string;
  /** The rows of the least that a spreadsheet needs, and a sentence that says so. Not every game reads them. */
  sample?: { rows: string[][]; caption: string };
  /** What an import does to a document that it replaces. */
  replacing: string;
  /** The name of the blank template's file, if there is one. */
  template?: string;
  /** The words for printing one, if it can be. */
  printout?: string;
  /** Set if each document has a console in place of rooms, and is deleted without the bin. */
  outing?: boolean;
  /** They are apart from the control panel, so that the library does not wait for that. */
  parts(): Promise<ShelfParts>;
}

/** Every game's place in the library. They are apart from `games`, which phones load too. */
export const shelves = [quiz, blanks, heist, hunt];

/** A document of an unknown kind stands on the first shelf, so that it can still be deleted. */
export function shelfOf(kind?: string): GameShelf {
  return shelves.find((shelf) => shelf.kind === kind) ?? quiz;
}

/** For `useModule`. A document of an unknown kind has none. */
export function partsOf(kind?: string): GameShelf["parts"] | undefined {
  return shelves.find((shelf) => shelf.kind === kind)?.parts;
}
