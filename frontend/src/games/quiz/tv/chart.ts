import type { Story } from "../quiz.gen";

/** Two animals can share a colour, so each line has a dash of its own too. */
export const dashes = ["none", "none", "18 10 1 10", "10 12", "26 12", "1 11"];

/** The levels of a story's chart, and where in a plot of that size its points and scores go. */
export function plotOf({ chapters, trails }: Story, plot: { width: number; height: number }) {
  const levels = gridlines(trails.reduce<number[]>((all, { scores }) => all.concat(scores), []));
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const y = (score: number) => (plot.height * (high - score)) / (high - low);
  const x = (point: number) => (plot.width * point) / (chapters[chapters.length - 1]?.ends ?? 1);
  return { levels, x, y };
}

/** Round numbers at even steps, from the lowest score or 0 to the highest. There are always two or more. */
export function gridlines(scores: number[]): number[] {
  const low = Math.min(0, ...scores);
  const high = Math.max(low + 1, 0, ...scores);
  const least = Math.max(1, (high - low) / 5);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, line) => (first + line) * step);
}

/** 800, 1.5k, −2M. */
export function abbreviated(amount: number): string {
  const size = Math.abs(amount);
  const digits = size >= 1e6 ? `${size / 1e6}M` : size >= 1e3 ? `${size / 1e3}k` : `${size}`;
  return amount < 0 ? `−${digits}` : digits;
}

/** Moves positions, given in rising order, until they are a gap apart and none is past the limit. */
export function spread(positions: number[], gap: number, limit: number): number[] {
  let previous = Number.NEGATIVE_INFINITY;
  return positions.map((position, index) => {
    const leavingRoom = limit - (positions.length - 1 - index) * gap;
    previous = Math.min(Math.max(position, previous + gap), leavingRoom);
    return previous;
  });
}
