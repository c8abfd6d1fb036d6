import { request } from "../../connection/api";
import { browserMemory, randomId, tabMemory } from "../../connection/memory";
import type { Doorway, Key, Newcomer, Pass } from "../../connection/protocol.gen";
import type { Role } from "./cast";

const deviceKey = "rehearsal.device";

/** Joins as a phone does, and resolves to the seat's token. It is kept, since the host may rename or remove the player. */
export async function takeSeat({ name, portrait }: Role, room: string, code: string): Promise<string> {
  const tokenKey = `rehearsal.${room}.${name}`;
  const kept = tabMemory.get(tokenKey);
  if (kept) return kept;

  const browser = browserMemory.get(deviceKey) ?? randomId();
  browserMemory.set(deviceKey, browser);
  const key: Key = { code };
  const { secret } = await request<Doorway>("POST", "/api/door", { body: key });
  const newcomer: Newcomer = { secret, name, portrait, device: `${browser} ${name}` };
  const { token } = await request<Pass>("POST", "/api/join", { body: newcomer });
  tabMemory.set(tokenKey, token);
  return token;
}
