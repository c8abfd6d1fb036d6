import { signal } from "@preact/signals";
import { messageOf } from "../connection/api";
import { tabMemory, takeFromFragment } from "../connection/memory";
import type { Doorway } from "../connection/protocol.gen";
import { notify } from "../ui/notices";
import { knock } from "./door";
import { keepSeat, leaveSeat, type Seat, tabSeat } from "./seat";

export type Whereabouts =
  { at: "knocking" } | { at: "street"; problem?: string } | { at: "door"; door: Doorway } | { at: "seat"; seat: Seat };

/** The secret is taken out of the address, so the tab keeps it for a reload at the door. */
const doorKey = "player.door";

/** How far in this tab's guest has come. */
export const whereabouts = signal<Whereabouts>({ at: "knocking" });

/** Follows the QR in the address if there is one, and otherwise goes back to where the tab was. */
export async function arrive(): Promise<void> {
  const secret = takeFromFragment("join") ?? tabMemory.get(doorKey);
  const seat = tabSeat();
  if (seat && (!secret || secret === seat.secret)) sitDown(seat);
  else if (secret) await approach(secret);
  else goOutside();
}

/** Goes to a room's door. A QR of another room wins over the tab's seat, unless it leads nowhere. */
async function approach(secret: string): Promise<void> {
  const seat = tabSeat();
  tabMemory.set(doorKey, secret);
  try {
    const door = await knock({ secret });
    if (seat?.room === door.room) sitDown(seat);
    else standAt(door);
  } catch (error) {
    if (!seat) return goOutside(messageOf(error));
    sitDown(seat);
    notify(messageOf(error));
  }
}

export function standAt(door: Doorway): void {
  leaveSeat();
  tabMemory.set(doorKey, door.secret);
  whereabouts.value = { at: "door", door };
}

export function sitDown(seat: Seat): void {
  keepSeat(seat);
  tabMemory.set(doorKey);
  whereabouts.value = { at: "seat", seat };
}

export function goOutside(problem?: string): void {
  leaveSeat();
  tabMemory.set(doorKey);
  whereabouts.value = { at: "street", problem };
}

/** Gives up a seat that is no longer good, for the door of the same room. */
export function backToDoor({ secret }: Seat): Promise<void> {
  leaveSeat();
  return approach(secret);
}
