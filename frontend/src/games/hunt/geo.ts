import type { Position } from "./hunt.gen";

const metresADegree = 111_195;
const radian = Math.PI / 180;

const wrapped = (degrees: number) => ((degrees + 540) % 360) - 180;

/** Metres north and east. Over a walk, the globe is flat enough. */
export interface Offset {
  north: number;
  east: number;
}

export function offset(from: Position, to: Position): Offset {
  return {
    north: (to.lat - from.lat) * metresADegree,
    east: wrapped(to.lng - from.lng) * metresADegree * Math.cos(from.lat * radian),
  };
}

export function shifted(from: Position, { north, east }: Offset): Position {
  return rounded({
    lat: from.lat + north / metresADegree,
    lng: from.lng + east / (metresADegree * Math.cos(from.lat * radian)),
  });
}

/** To a hand's breadth, and on the globe however far a map was scrolled. */
export function rounded({ lat, lng }: Position): Position {
  return { lat: Number(lat.toFixed(6)), lng: Number(wrapped(lng % 360).toFixed(6)) };
}

export function distance(from: Position, to: Position): number {
  const { north, east } = offset(from, to);
  return Math.hypot(north, east);
}

/** Degrees clockwise from north. */
export function bearing(from: Position, to: Position): number {
  const { north, east } = offset(from, to);
  return (Math.atan2(east, north) / radian + 360) % 360;
}

/** 85 m, or 1.2 km. */
export function length(metres: number, language = "en"): string {
  if (metres < 995) return `${Math.round(metres / 5) * 5} m`;
  return `${(metres / 1000).toLocaleString(language, { maximumFractionDigits: 1 })} km`;
}
