import { useEffect, useState } from "preact/hooks";
import type { Projection } from "../tv/media/projection";

/** Lets the author try a clip, or a reveal of that many seconds, with the TV's own players and no game. */
export function useTrial(answer: boolean, revealSeconds: number) {
  const [since, setSince] = useState<number>();
  const length = 1000 * revealSeconds;
  useEffect(() => {
    if (since === undefined || !length) return;
    const timer = setTimeout(() => setSince(undefined), length);
    return () => clearTimeout(timer);
  }, [since, length]);

  const playing = since !== undefined;
  const projection: Projection = {
    // At rest, a clip is at its start and a picture is whole.
    playback: {
      take: 1,
      answer,
      length,
      since: since ?? 0,
      from: playing ? 0 : length,
      status: playing ? "playing" : "held",
    },
    clock: { paused: false, at: 0, since: 0 },
    gameNow: () => performance.now(),
    loudness: 1,
    console: true,
  };
  return { projection, playing, setPlaying: (on: boolean) => setSince(on ? performance.now() : undefined) };
}
