import type { WagerRange } from "../quiz.gen";

/** How many places a split's slider stops at. More would be too fine for a thumb. */
const mostStops = 20;

/** The amount after some digits. One that is already too high takes no more, so one erase always mends it. */
export function withDigits(amount: number, digits: string, { high }: WagerRange): number {
  return [...digits].reduce((sum, digit) => (sum > high ? sum : sum * 10 + Number(digit)), amount);
}

export function withoutLastDigit(amount: number): number {
  return Math.floor(amount / 10);
}

/** "Half" and "All in" are of the score. Someone who trails may wager more than that, and is told so in other words. */
export function quickAmounts({ low, high }: WagerRange, score: number): { label: string; amount: number }[] {
  const least = { label: low === 0 ? "Nothing" : "The least", amount: low };
  if (score >= high) {
    return [least, { label: "Half", amount: Math.max(low, Math.floor(high / 2)) }, { label: "All in", amount: high }];
  }
  return [least, ...(score > low ? [{ label: "My score", amount: score }] : []), { label: "The most", amount: high }];
}

export function lastStop(total: number): number {
  return Math.min(total, mostStops);
}

/** A wager's two shares at a stop of the slider. The further along, the more is on the second. */
export function splitAt(total: number, stop: number): [number, number] {
  const second = Math.floor((total * stop) / lastStop(total));
  return [total - second, second];
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
