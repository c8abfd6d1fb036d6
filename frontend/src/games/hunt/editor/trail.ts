import type { Hunt, Review, Station } from "../definition.gen";
import { offset, rounded, shifted } from "../geo";
import type { Position } from "../hunt.gen";
import type { Pin } from "../TrailMap";

export function pinOf({ lat, lng }: Station): Position | undefined {
  return lat === undefined || lng === undefined ? undefined : { lat, lng };
}

export function pinsOf(stations: Station[], lit?: string): Pin[] {
  return stations.flatMap((station, at) => {
    const { id, title, radius, disabled } = station;
    const pin = pinOf(station);
    return pin && (!disabled || id === lit) ? { ...pin, id, radius, sign: `${at + 1}`, title, lit: id === lit } : [];
  });
}

/** Carries all the pins along with the first, so that the trail keeps its shape and its size at any latitude. */
export function moveTrail(hunt: Hunt, to: Position): void {
  const first = hunt.stations.map(pinOf).find(Boolean);
  for (const station of hunt.stations) {
    const pin = pinOf(station);
    if (first && pin) Object.assign(station, shifted(to, offset(first, pin)));
  }
}

/** The editor names a new station itself, or the server's choice could differ from one save to the next. */
export function newStation({ stations }: Hunt, { codeLetters, codeLength }: Review): Station {
  let number = Math.max(0, ...stations.map(({ id }) => Number(/^s(\d{1,9})$/.exec(id)?.[1] ?? 0))) + 1;
  while (stations.some(({ id }) => id === `s${number}`)) number++;
  const letter = () => codeLetters.charAt(Math.floor(Math.random() * codeLetters.length));
  const code = Array.from({ length: codeLength }, letter).join("");
  const texts = { title: "", icon: "📍", nav_text: "", task: "", letter: "" };
  return { id: `s${number}`, code, radius: 40, nav: "map", answers: [], hints: [], ...texts };
}

const angle = /(-?\d+\.\d+°?|\d+°\s*\d+(?:\.\d+)?['′](?:\s*\d+(?:\.\d+)?["″])?)\s*([NSEW]\b)?/.source;
const pair = new RegExp(`${angle}\\s*[,;/\\s]\\s*${angle}`);

function degrees(written = "", side = ""): number {
  const [whole = Number.NaN, minutes = 0, seconds = 0] = (written.match(/-?[\d.]+/g) ?? []).map(Number);
  return (whole + minutes / 60 + seconds / 3600) * (side === "S" || side === "W" ? -1 : 1);
}

/** Reads a position as a map gives it to be copied: in degrees or with minutes, by itself or in a link. */
export function positionIn(text: string): Position | undefined {
  const [, lat, north, lng, east] = text.match(pair) ?? [];
  const at = { lat: degrees(lat, north), lng: degrees(lng, east) };
  return Math.abs(at.lat) <= 90 && Math.abs(at.lng) <= 180 ? rounded(at) : undefined;
}
