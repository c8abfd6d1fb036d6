import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../../connection/protocol.gen";
import { useCountdown } from "../../../../connection/time";
import { useLoop, useSounds } from "../../../../sound/playing";
import type { TVView } from "../../blanks.gen";
import { type Moment, momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

const lastTicks = 5;

/** What the room hears of Blanks, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const track = soundtracks[room.look ?? ""];
  const play = useSounds<Moment | "tick">(track, loudness, "played");

  const before = useRef(view);
  useEffect(() => {
    const moment = momentBetween(before.current, view);
    if (moment) play(moment);
    before.current = view;
  }, [view, play]);

  // Nobody loses anything when a result's time runs out.
  const left = useCountdown(view.win ? undefined : view.timer)?.left ?? 0;
  useEffect(() => {
    if (left > 0 && left <= lastTicks) play("tick");
  }, [left, play]);

  const thinking = loudness > 0 && view.phase === "submitting" && !view.hold && !room.clock.paused;
  useLoop(thinking ? track.think : undefined);
  return null;
}
