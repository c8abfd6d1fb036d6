import { signal } from "@preact/signals";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../connection/protocol.gen";
import { type GameShelf, shelfOf } from "../../games/shelves";
import { useSession } from "../session";

/** What a search found. An empty query finds the whole library. */
export interface Listing {
  query: string;
  entries: Entry[];
}

/** A document that has just been imported. Each import is a new object, even into the same document. */
export type Imported = Pick<Entry, "id" | "kind">;

/** The whole library as it was last listed, for a card that names other documents, which a search may have hidden. */
export const wholeLibrary = signal<Entry[]>([]);

/** Keeps the last listing until the next arrives, and returns it with a function that asks again. */
export function useListing(query: string): [Listing | undefined, (query?: string) => Promise<void>] {
  const session = useSession();
  const [listing, setListing] = useState<Listing>();
  const turns = useRef({ query, asked: 0, kept: 0 }).current;
  const refresh = useCallback(
    async (query = turns.query) => {
      const turn = ++turns.asked;
      turns.query = query;
      const entries = await session.attempt<Entry[]>("GET", `/api/library?${new URLSearchParams({ q: query })}`);
      // Answers can overtake each other.
      if (!entries || turn < turns.kept) return;
      turns.kept = turn;
      if (!query) wholeLibrary.value = entries;
      setListing({ query, entries });
    },
    [session, turns],
  );
  // A plain effect would wait for the next frame before it asked.
  useLayoutEffect(() => void refresh(query), [query, refresh]);
  return [listing, refresh];
}

export function standingOn(shelf: GameShelf, entries: Entry[]): Entry[] {
  return entries.filter(({ kind }) => shelfOf(kind) === shelf);
}

export const orders = [
  { value: "edited", label: "Last edited" },
  { value: "name", label: "Name" },
];

/** The server lists the last edited first. In either order, those found by their name stay ahead. */
export function sorted(entries: Entry[], order: string): Entry[] {
  if (order !== "name") return entries;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...entries].sort((a, b) => Number(!!a.match) - Number(!!b.match) || compare(a.name, b.name));
}
