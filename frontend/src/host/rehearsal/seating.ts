import { browserMemory, randomId, tabMemory } from "../../connection/memory";
import { join } from "../room/ownSeat";
import type { Role } from "./cast";

const deviceKey = "rehearsal.device";

/** Joins as a phone does, and resolves to the seat's token. It is kept, since the host may rename or remove the player. */
export async function takeSeat({ name, portrait }: Role, room: string, code: string): Promise<string> {
  const tokenKey = `rehearsal.${room}.${name}`;
  const kept = tabMemory.get(tokenKey);
  if (kept) return kept;

  const browser = browserMemory.get(deviceKey) ?? randomId();
  browserMemory.set(deviceKey, browser);
  const { token } = await join(code, { name, portrait, device: `${browser} ${name}` });
  tabMemory.set(tokenKey, token);
  return token;
}
