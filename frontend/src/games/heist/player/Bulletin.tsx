import type { View } from "../../../connection/protocol.gen";
import { Strip } from "../../../player/scene/Strip";
import { counted } from "../../../ui/words";
import type { PlayerView } from "../heist.gen";
import { rowOf } from "./evidence";

const whyOut = { wrong: "Your accusation was wrong.", idle: "You ran out of time too often.", left: "You left." };

/** Why this player has no turns, or is about to lose them. */
export function Bulletin({ room, view }: { room: View; view: PlayerView }) {
  const me = rowOf(view, view.seat);
  const playing = room.stage === "playing";
  const spare = view.tv.limits.timeOuts - (me?.timeOuts ?? 0);
  return (
    <Strip>
      {room.watching && room.stage !== "over" && (
        <p>You’re watching.{!room.unhosted && " The host can give you a place."}</p>
      )}
      {playing && !me && !room.watching && <p>You came after the deal, and play in the next game.</p>}
      {playing && me?.out && <p>{whyOut[me.out]} You’re out.</p>}
      {playing && me?.timeOuts && !me.out && <p>Time ran out. {counted(spare, "more time")}, and you’re out.</p>}
    </Strip>
  );
}
