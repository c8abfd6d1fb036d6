import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../../connection/protocol.gen";
import { useCountdown } from "../../../../connection/time";
import { Band } from "../../../../sound/band";
import { startLoop } from "../../../../sound/loop";
import { output } from "../../../../sound/output";
import type { TVView } from "../../quiz.gen";
import { circus } from "./circus";
import { classic } from "./classic";
import { conspiracy } from "./conspiracy";
import { freshSounds } from "./cues";
import type { Soundtrack } from "./soundtrack";

const soundtracks = { "": classic, circus, conspiracy };
const lastTicks = 3;

function play(sound: Exclude<keyof Soundtrack, "think">, track: Soundtrack): void {
  const out = output();
  // What is queued on a blocked page would all sound at its first click.
  if (out?.context.state === "running") track[sound](new Band(out));
}

/** What the room hears of a quiz besides its media, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const track = soundtracks[room.look ?? ""];
  const heard = loudness > 0;
  const latest = useRef({ track, heard });
  latest.current = { track, heard };
  const sound = useRef((name: Parameters<typeof play>[0]) => latest.current.heard && play(name, latest.current.track));

  const before = useRef(loudness);
  useEffect(() => {
    const out = loudness > 0 || before.current > 0 ? output() : undefined;
    if (out) out.node.gain.value = loudness;
    // It tells the host which TV this is, and how loud.
    if (loudness !== before.current) sound.current("lockIn");
    before.current = loudness;
  }, [loudness]);

  const { cues = [], playback, phase } = view;
  const played = useRef(cues);
  useEffect(() => {
    for (const name of freshSounds(played.current, cues)) sound.current(name);
    played.current = cues;
  }, [cues]);

  const left = useCountdown(view.timer)?.left ?? 0;
  useEffect(() => {
    if (left > 0 && left <= lastTicks) sound.current("tick");
  }, [left]);

  const clip = playback?.status === "loading" || playback?.status === "playing";
  const thinking = heard && (phase === "finalClue" || phase === "typing") && !room.clock.paused && !clip;
  useEffect(() => {
    const out = thinking ? output() : undefined;
    return out && startLoop(out, track.think);
  }, [thinking, track]);
  return null;
}
