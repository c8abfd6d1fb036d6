import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../../../connection/protocol.gen";
import { useCountdown } from "../../../../connection/time";
import { useSounds } from "../../../../sound/playing";
import type { TVView } from "../../heist.gen";
import { type Moment, momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

const lastTicks = 5;

/** What the room hears of Heist, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const play = useSounds<Moment | "tick">(soundtracks[room.look ?? ""], loudness, "turn");

  const before = useRef(view);
  useEffect(() => {
    const moment = momentBetween(before.current, view);
    if (moment) play(moment);
    before.current = view;
  }, [view, play]);

  const left = useCountdown(view.timer)?.left ?? 0;
  useEffect(() => {
    if (left > 0 && left <= lastTicks) play("tick");
  }, [left, play]);
  return null;
}
