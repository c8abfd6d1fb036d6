import type { PartView } from "../quiz.gen";

/** What a part of a two-part clue is called. The room knows it too. */
export function partName(parts: PartView[] | undefined, part: number): string {
  return parts?.[part]?.label || (part === 0 ? "Part A" : "Part B");
}
