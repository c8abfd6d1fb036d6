import { Band } from "./band";
import type { Output } from "./output";

/** Music that goes round. Each bar is played when it is nearly due, since a TV cannot hold a whole piece at once. */
export interface Loop {
  /** The length of a bar, in seconds. */
  bar: number;
  play(band: Band, bar: number): void;
}

const lookAhead = 1.2;
const fadeOut = 0.15;

/** Plays a loop until the returned function is called. */
export function startLoop({ context, node }: Output, loop: Loop): () => void {
  const own = context.createGain();
  own.connect(node);
  let [bar, due] = [0, context.currentTime + 0.05];
  function playWhatIsDue(): void {
    due = Math.max(due, context.currentTime);
    for (; due < context.currentTime + lookAhead; due += loop.bar)
      loop.play(new Band({ context, node: own }, due), bar++);
  }
  playWhatIsDue();
  const timer = setInterval(playWhatIsDue, 250);
  return () => {
    clearInterval(timer);
    own.gain.setTargetAtTime(0, context.currentTime, fadeOut / 3);
    setTimeout(() => own.disconnect(), 1000);
  };
}

/** That bar of a tune whose bars are parted by "|", going round. */
export function barOf(tune: string, bar: number): string {
  const bars = tune.split("|");
  return bars[bar % bars.length] ?? "";
}
