import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../../connection/protocol.gen";
import { useCountdown } from "../../../../connection/time";
import { useLoop, useSounds } from "../../../../sound/playing";
import type { TVView } from "../../quiz.gen";
import { circus } from "./circus";
import { classic } from "./classic";
import { conspiracy } from "./conspiracy";
import { freshSounds } from "./cues";
import type { Soundtrack } from "./soundtrack";

const soundtracks = { "": classic, circus, conspiracy };
const lastTicks = 3;

/** What the room hears of a quiz besides its media, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const track = soundtracks[room.look ?? ""];
  const play = useSounds<Exclude<keyof Soundtrack, "think">>(track, loudness, "lockIn");

  const { cues = [], playback, phase } = view;
  const played = useRef(cues);
  useEffect(() => {
    for (const name of freshSounds(played.current, cues)) play(name);
    played.current = cues;
  }, [cues, play]);

  const left = useCountdown(view.timer)?.left ?? 0;
  useEffect(() => {
    if (left > 0 && left <= lastTicks) play("tick");
  }, [left, play]);

  const clip = playback?.status === "loading" || playback?.status === "playing";
  const thinking = loudness > 0 && (phase === "finalClue" || phase === "typing") && !room.clock.paused && !clip;
  useLoop(thinking ? track.think : undefined);
  return null;
}
