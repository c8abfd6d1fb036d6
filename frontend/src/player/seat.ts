import { browserMemory, randomId, tabMemory } from "../connection/memory";

/** What it takes to sit down again, and to say whose seat it is. */
export interface Seat {
  token: string;
  room: string;
  /** Opens the room's door. */
  secret: string;
  name: string;
  portrait: string;
}

const seatKey = "player.seat";
const deviceKey = "player.device";
const fields: (keyof Seat)[] = ["token", "room", "secret", "name", "portrait"];

export function parseSeat(text = "null"): Seat | undefined {
  try {
    const kept: Partial<Seat> | null = JSON.parse(text);
    return fields.every((field) => typeof kept?.[field] === "string") ? (kept as Seat) : undefined;
  } catch {
    return undefined;
  }
}

/** The seat that this tab goes straight back to. */
export function tabSeat(): Seat | undefined {
  return parseSeat(tabMemory.get(seatKey));
}

/** The seat last used in any tab. A new tab only offers it, since it may be for a second player. */
export function browserSeat(): Seat | undefined {
  return parseSeat(browserMemory.get(seatKey));
}

export function keepSeat(seat: Seat): void {
  tabMemory.set(seatKey, JSON.stringify(seat));
  browserMemory.set(seatKey, JSON.stringify(seat));
}

export function leaveSeat(): void {
  tabMemory.set(seatKey);
}

/** Stops offering a seat that is gone, and leaves alone one that another tab has taken since. */
export function withdrawSeat({ token }: Seat): void {
  if (browserSeat()?.token === token) browserMemory.set(seatKey);
}

/** This browser's name for itself, by which the room knows it again. */
export function deviceId(): string {
  const id = browserMemory.get(deviceKey) ?? randomId();
  browserMemory.set(deviceKey, id);
  return id;
}
