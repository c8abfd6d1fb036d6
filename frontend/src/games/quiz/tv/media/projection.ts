import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Clock, Condition, Report } from "../../../../connection/protocol.gen";
import type { Playback } from "../../quiz.gen";

export type Snag = NonNullable<Condition["snag"]>;

/** How the media on this screen are to be played, and whom to tell how it went. */
export interface Projection {
  playback?: Playback;
  clock: Clock;
  gameNow(): number;
  /** Changes when the screen has been out of touch, and must say again what it is doing. */
  line?: unknown;
  /** From 0 to 1. */
  loudness: number;
  /** For a small preview beside the real TV, which shows pictures and plays nothing. */
  silent?: boolean;
  /** Whether this is the host's own screen, where YouTube's player is shown even for a clue that is only heard. */
  console?: boolean;
  report?(report: Report): void;
  onSnag?(snag?: Snag): void;
}

const stillProjection: Projection = {
  clock: { paused: true, at: 0, since: 0 },
  gameNow: () => 0,
  loudness: 0,
  silent: true,
};

export const ProjectionContext = createContext(stillProjection);

/** What one side of the card is to do. */
export interface Direction {
  /** "over" is for a side that is no longer the one being played. */
  status: Playback["status"] | "over";
  take: number;
  /** Whether it should be moving now. */
  running: boolean;
  speed: number;
  loudness: number;
  /** Where it should be, and how long it is, in milliseconds. */
  position(): number;
  length: number;
  /** Changes whenever a player must check its place. */
  moment: string;
  tell(state: Report["state"], at?: number, length?: number): void;
  fail(snag: Snag): void;
}

export function useDirection(answer: boolean): Direction {
  const { playback: current, clock, gameNow, line, loudness, report, onSnag } = useContext(ProjectionContext);
  const playback = Boolean(current?.answer) === answer ? current : undefined;
  const { status = "over", take = 0, from = 0, since = 0, length = 0 } = playback ?? {};
  const tell: Direction["tell"] = (state, at = 0, whole = 0) =>
    report?.({ take, state, at: Math.round(at), length: Number.isFinite(whole) ? Math.round(whole) : 0 });
  return {
    status,
    take,
    running: !clock.paused && (status === "loading" || status === "playing"),
    speed: clock.speed ?? 1,
    loudness,
    position: () => Math.min(from + (status === "playing" ? Math.max(0, gameNow() - since) : 0), length || Infinity),
    length,
    moment: [take, status, from, since, clock.paused, clock.since, line].join(),
    tell,
    fail(snag) {
      onSnag?.(snag);
      tell("failed");
    },
  };
}
