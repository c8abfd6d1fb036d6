import type { View } from "../../../connection/protocol.gen";
import { Strip } from "../../../player/scene/Strip";
import type { PlayerRow, TVView } from "../blanks.gen";
import { namesOf } from "./names";

const mishaps = {
  bossLeft: "The last round lost its boss. Any cards played went back.",
  noEntries: "Nobody played a card in the last round.",
};

/** Whatever is out of the ordinary: a wait for a phone, a round that came to nothing, or why there is no hand. */
export function Bulletin({ room, tv: { hold, mishap }, me }: { room: View; tv: TVView; me?: PlayerRow }) {
  return (
    <Strip timer={hold?.timer}>
      {hold && <p>Waiting for {namesOf(hold.for)} to reconnect</p>}
      {mishap && !hold && <p>{mishaps[mishap]}</p>}
      {room.watching && room.stage !== "over" && <p>You’re watching. The host can give you a place.</p>}
      {me?.doing === "late" && <p>You came in mid-round. You’ll be dealt in next.</p>}
    </Strip>
  );
}
