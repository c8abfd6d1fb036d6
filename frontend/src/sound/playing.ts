import { useEffect, useRef } from "preact/hooks";
import { Band } from "./band";
import { type Loop, startLoop } from "./loop";
import { output } from "./output";

export type Sound = (band: Band) => unknown;

/**
 * Returns a player of a track's sounds, at a loudness from 0 to 1. A change of loudness plays `sample`, which tells
 * the host which TV this is, and how loud.
 */
export function useSounds<Name extends string>(track: Record<Name, Sound>, loudness: number, sample: Name) {
  const latest = useRef({ track, loudness });
  latest.current = { track, loudness };
  const { current: play } = useRef((name: Name) => {
    const out = latest.current.loudness > 0 ? output() : undefined;
    // What is queued on a blocked page would all sound at its first click.
    if (out?.context.state === "running") latest.current.track[name](new Band(out));
  });

  const before = useRef(loudness);
  useEffect(() => {
    const out = loudness > 0 || before.current > 0 ? output() : undefined;
    if (out) out.node.gain.value = loudness;
    if (loudness !== before.current) play(sample);
    before.current = loudness;
  }, [loudness, play, sample]);
  return play;
}

/** Keeps music going for as long as there is any. */
export function useLoop(loop: Loop | undefined): void {
  useEffect(() => {
    const out = loop && output();
    return out && startLoop(out, loop);
  }, [loop]);
}
