import type { ClueHeading } from "../quiz.gen";

/** Whether everyone types an answer, in place of a race. */
export function isTyped(clue: ClueHeading | undefined): boolean {
  return clue?.kind === "ballpark" || clue?.kind === "everyone";
}
