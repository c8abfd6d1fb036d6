import { tabMemory } from "../../../../connection/memory";
import type { View } from "../../../../connection/protocol.gen";
import type { Act } from "../../../../host/rehearsal/acting";
import type { HostView, PlayerView } from "../../quiz.gen";
import { answerOf, type Crib, decide, type Seen } from "./mind";

/** Reads the host's card, and notes its answer for later: no view lists the answers that have been. */
export function cribFrom(host: View): Crib {
  const { card, tv } = host.game as HostView;
  const key = `rehearsal.seen.${host.code}`;
  const seen = JSON.parse(tabMemory.get(key) ?? "[]") as Seen[];
  const text = answerOf(card);
  if (text && !seen.some((other) => other.text === text)) {
    seen.push({ category: tv.clue?.category ?? "", text });
    tabMemory.set(key, JSON.stringify(seen));
  }
  return { card, seen };
}

export const act: Act = (own, host, character) => decide(own.game as PlayerView, character, cribFrom(host));
