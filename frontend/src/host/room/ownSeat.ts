import { signal } from "@preact/signals";
import { request } from "../../connection/api";
import { Connection } from "../../connection/connection";
import { browserMemory, randomId } from "../../connection/memory";
import type { Doorway, Key, Newcomer, Pass } from "../../connection/protocol.gen";
import { keepSeat, leaveSeat, parseSeat, type Seat, tabSeat, withdrawSeat } from "../../player/seat";

/** It outlasts the tab, so that the host has their hand again after a restart. */
const seatKey = "host.seat";
const kept = signal(parseSeat(browserMemory.get(seatKey)));

function keep(seat?: Seat): void {
  browserMemory.set(seatKey, seat && JSON.stringify(seat));
  kept.value = seat;
}

/** Joins a room as a phone does. */
export async function join(code: string, who: Omit<Newcomer, "secret">): Promise<Seat> {
  const key: Key = { code };
  const { room, secret } = await request<Doorway>("POST", "/api/door", { body: key });
  const { token } = await request<Pass>("POST", "/api/join", { body: { ...who, secret } });
  return { token, room, secret, name: who.name, portrait: who.portrait };
}

/** The seat in which the host plays, if they have one in that room. */
export function ownSeat(room: string): Seat | undefined {
  return kept.value?.room === room ? kept.value : undefined;
}

export async function takeOwnSeat(code: string, name: string): Promise<void> {
  keep(await join(code, { name, portrait: "", device: randomId() }));
}

/** Leaves the seat where the phone's page looks for it, since a frame shares its tab's memory. */
export function layOut(seat: Seat): void {
  if (tabSeat()?.room !== seat.room) keepSeat(seat);
}

export function giveUpSeat(room: string): void {
  if (!ownSeat(room)) return;
  // The frame's is the newer, if the host has left and joined again in it.
  const seat = tabSeat()?.room === room ? tabSeat() : ownSeat(room);
  keep();
  leaveSeat();
  if (!seat) return;
  withdrawSeat(seat);
  const connection = new Connection(seat.token);
  connection.farewell.subscribe((farewell) => farewell && connection.close());
  connection.send("room.leave", {}).catch(() => undefined); // The farewell comes in place of an answer.
}
