import { money } from "../../../ui/words";
import type { Stakes } from "../quiz.gen";

/** "Win $800 / lose $400". */
export function winOrLose({ gain = 0, loss }: Stakes, currency: string): string {
  return `Win ${money(gain, currency)} / lose ${loss ? money(loss, currency) : "nothing"}`;
}
