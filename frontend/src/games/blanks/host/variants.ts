import type { Entry } from "../../../connection/protocol.gen";
import type { Outline } from "../deck.gen";
import { shelf } from "../shelf";

/** The names of the library's variants, by their keys. A copy shares its key, and the shortest name stands for all. */
export function variantsIn(entries: Entry[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { kind, name, outline } of entries) {
    const deck = kind === shelf.kind ? (outline as Outline | undefined) : undefined;
    if (!deck?.key || deck.extends?.length) continue;
    if (name.length < (names.get(deck.key)?.length ?? Infinity)) names.set(deck.key, name);
  }
  return names;
}
