import { createContext } from "preact";
import type { Look } from "../ui/look";

export const stageWidth = 1920;
/** At 16:9, and at 4:3. */
const [shortest, tallest] = [1080, 1440];

/** What the layout of a screen depends on. `extra` is the height that the stage has beyond 1080 pixels. */
export const StageContext = createContext<{ look?: Look; extra: number }>({ extra: 0 });

/** The largest stage that a screen of this size holds. */
export function stageIn(screen: { width: number; height: number }) {
  const scale = Math.min(screen.width / stageWidth, screen.height / shortest);
  const height = scale > 0 ? Math.min(tallest, Math.round(screen.height / scale)) : shortest;
  return { scale, height, extra: height - shortest };
}
