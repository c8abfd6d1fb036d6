import type { Refusal } from "../../../connection/api";
import type { Phrases } from "../phrases/phrases";

/** The server refuses in English. This is what a refusal at the door means, in the players' language. */
export function explain(code: Refusal["code"], say: Phrases): string {
  const meanings: Partial<Record<Refusal["code"], string>> = {
    notFound: say.wrongGameCode,
    invalid: say.unknownName,
    tooLarge: say.full,
    throttled: say.tooOften,
    forbidden: say.closed,
    unknown: say.deadLink,
  };
  return meanings[code] ?? say.unreachable;
}
