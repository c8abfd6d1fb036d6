import type { View } from "../../../../connection/protocol.gen";
import { useLastTicks, useMoments } from "../../../../sound/cues";
import { useLoop, useSounds } from "../../../../sound/playing";
import type { TVView } from "../../blanks.gen";
import { type Moment, momentBetween } from "./moments";
import { soundtracks } from "./soundtracks";

/** What the room hears of Blanks, at a loudness from 0 to 1. */
export function Sounds({ room, view, loudness }: { room: View; view: TVView; loudness: number }) {
  const track = soundtracks[room.look ?? ""];
  const play = useSounds<Moment | "tick">(track, loudness, "played");
  useMoments(view, momentBetween, play);
  // Nobody loses anything when a result's time runs out.
  useLastTicks(view.win ? undefined : view.timer, play);

  const thinking = loudness > 0 && view.phase === "submitting" && !view.hold && !room.clock.paused;
  useLoop(thinking ? track.think : undefined);
  return null;
}
