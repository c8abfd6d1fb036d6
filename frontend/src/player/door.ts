import { request } from "../connection/api";
import type { Claimed, Doorway, Key, Newcomer, Pass } from "../connection/protocol.gen";
import { deviceId, type Seat } from "./seat";

export function knock(key: Key): Promise<Doorway> {
  return request<Doorway>("POST", "/api/door", { body: key });
}

/** Asks for a seat that is taken. Until the host has said yes, the answer is a number for the host to check. */
export async function claim({ room, secret }: Doorway, name: string): Promise<Seat | string> {
  const newcomer: Newcomer = { secret, name, portrait: "", device: deviceId() };
  const { token, number = "" } = await request<Claimed>("POST", "/api/claim", { body: newcomer });
  return token ? { token, room, secret, name, portrait: "" } : number;
}

export async function join({ room, secret }: Doorway, name: string, portrait: string): Promise<Seat> {
  const newcomer: Newcomer = { secret, name, portrait, device: deviceId() };
  const { token } = await request<Pass>("POST", "/api/join", { body: newcomer });
  return { token, room, secret, name, portrait };
}
