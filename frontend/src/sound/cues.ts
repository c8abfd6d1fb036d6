import { useEffect, useRef } from "preact/hooks";
import { useCountdown } from "../connection/time";

const lastTicks = 5;

/** Plays whatever has happened from one view to the next. */
export function useMoments<View, Moment>(
  view: View,
  between: (before: View, after: View) => Moment | undefined,
  play: (moment: Moment) => void,
): void {
  const before = useRef(view);
  useEffect(() => {
    const moment = between(before.current, view);
    if (moment) play(moment);
    before.current = view;
  }, [view, between, play]);
}

/** Ticks through the last seconds of a timer. */
export function useLastTicks(timer: Parameters<typeof useCountdown>[0], play: (sound: "tick") => void): void {
  const left = useCountdown(timer)?.left ?? 0;
  useEffect(() => {
    if (left > 0 && left <= lastTicks) play("tick");
  }, [left, play]);
}
