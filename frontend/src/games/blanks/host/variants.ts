import type { Entry } from "../../../connection/protocol.gen";
import type { Outline } from "../deck.gen";
import { shelf } from "../shelf";

/** The names of the library's variants, by their keys. Copies share a key, and the one that was edited longest ago names it. */
export function variantsIn(entries: Entry[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { kind, name, outline } of entries) {
    const deck = kind === shelf.kind ? (outline as Outline | undefined) : undefined;
    if (deck?.key && !deck.extends?.length) names.set(deck.key, name);
  }
  return names;
}
