import { request } from "../connection/api";
import type { Doorway, Key, Newcomer, Pass } from "../connection/protocol.gen";
import { deviceId, type Seat } from "./seat";

export function knock(key: Key): Promise<Doorway> {
  return request<Doorway>("POST", "/api/door", { body: key });
}

export async function join({ room, secret }: Doorway, name: string, portrait: string): Promise<Seat> {
  const newcomer: Newcomer = { secret, name, portrait, device: deviceId() };
  const { token } = await request<Pass>("POST", "/api/join", { body: newcomer });
  return { token, room, secret, name, portrait };
}
