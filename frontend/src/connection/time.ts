import { useLayoutEffect, useState } from "preact/hooks";
import { gameTime, serverTime } from "./clock";
import { useConnection } from "./context";

/** Returns the game's clock and the server's time, and renders again at the game time that `wakeAt` picks. */
function useClock(wakeAt: (gameNow: number) => number | undefined) {
  const connection = useConnection();
  const [, rerender] = useState({});
  const clock = connection.view.value?.clock ?? { paused: true, at: 0, since: 0 };
  const now = performance.now() - connection.offset.value;
  const moment = wakeAt(gameTime(clock, now));
  useLayoutEffect(() => {
    if (moment === undefined || clock.paused || serverTime(clock, moment) <= now) return;
    const timer = setTimeout(() => rerender({}), Math.ceil(serverTime(clock, moment) - connection.serverTime()));
    return () => clearTimeout(timer);
  });
  return { clock, now };
}

/** Whether a moment of game time has come, and the game is running. It turns true on every screen at once. */
export function useReached(moment: number | undefined): boolean {
  const { clock, now } = useClock(() => moment);
  return moment !== undefined && now >= serverTime(clock, moment);
}

export interface Countdown {
  /** Whole seconds, rounded up. */
  left: number;
  total: number;
}

/** Counts a timer of the game's down, a second at a time. */
export function useCountdown(timer: { starts: number; ends: number } | undefined): Countdown | undefined {
  const secondsLeft = (game: number) =>
    timer ? Math.max(0, Math.ceil((timer.ends - Math.max(game, timer.starts)) / 1000)) : 0;
  const { clock, now } = useClock((game) => {
    const left = secondsLeft(game);
    return timer && left > 0 ? timer.ends - (left - 1) * 1000 : undefined;
  });
  return timer && { left: secondsLeft(gameTime(clock, now)), total: Math.ceil((timer.ends - timer.starts) / 1000) };
}
