import { effect, signal } from "@preact/signals";
import { tabMemory } from "../../connection/memory";
import type { Ref } from "../../connection/protocol.gen";
import type { Session } from "../session";

/** The room of the replay that is being watched. It stands in front of whatever page it was opened from. */
export const replaying = signal(tabMemory.get("host.replay"));
effect(() => tabMemory.set("host.replay", replaying.value));

export async function watch(session: Session, game: string): Promise<void> {
  replaying.value = (await session.attempt<Ref>("POST", `/api/history/${game}/replay`))?.id;
}

export function stopWatching(session: Session): void {
  replaying.value = undefined;
  void session.attempt("DELETE", "/api/replay");
}
