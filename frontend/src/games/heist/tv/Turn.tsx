import { Caption } from "../../../tv/Caption";
import { Clock } from "../../../tv/Clock";
import type { TVView } from "../heist.gen";
import { turnWords } from "./commentary";

/** Whose move it is, and how long they have. */
export function Turn({ view }: { view: TVView }) {
  return <Caption {...turnWords(view)}>{view.timer && <Clock timer={view.timer} lamps={false} />}</Caption>;
}
