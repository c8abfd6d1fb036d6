import { interval } from "../../ui/words";

/** "75%", or a dash for someone who never answered. */
export function accuracyOf({ right, wrong }: { right: number; wrong: number }): string {
  return right + wrong > 0 ? `${Math.round((100 * right) / (right + wrong))}%` : "–";
}

/** Two presses can fall in the same millisecond. */
export function marginOf(millis: number): string {
  return millis === 0 ? "a whisker" : interval(millis);
}
