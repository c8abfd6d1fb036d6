import type { View } from "../../../../connection/protocol.gen";
import { useLastTicks, useMoments } from "../../../../sound/cues";
import { useSounds } from "../../../../sound/playing";
import type { TVView } from "../../heist.gen";
import { type Moment, momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

/** What the room hears of Heist, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const play = useSounds<Moment | "tick">(soundtracks[room.look ?? ""], loudness, "turn");
  useMoments(view, momentBetween, play);
  useLastTicks(view.timer, play);
  return null;
}
