import { effect, signal } from "@preact/signals";
import { tabMemory } from "../connection/memory";

/** The hunt whose console is open. */
export const steered = signal(tabMemory.get("host.steered"));
effect(() => tabMemory.set("host.steered", steered.value));

/** Opens a hunt's console, or without one closes it. */
export function steer(id?: string): void {
  steered.value = id;
}
