import type { Clock } from "./protocol.gen";

/** The game time at a moment of the server's. It stands still during a pause, and until the clock starts. */
export function gameTime(clock: Clock, server: number): number {
  return clock.paused ? clock.at : clock.at + Math.max(0, server - clock.since) * (clock.speed ?? 1);
}

/** The first moment of the server's at which the game has reached that time and is running. */
export function serverTime(clock: Clock, game: number): number {
  return clock.paused ? Number.POSITIVE_INFINITY : clock.since + Math.max(0, game - clock.at) / (clock.speed ?? 1);
}
