import type { View } from "../../../connection/protocol.gen";
import { Lobby } from "../../../tv/Lobby";
import { Masthead } from "../../../tv/Masthead";
import type { TVView } from "../blanks.gen";

/** All that the room sees of Blanks at one moment, without a sound. It goes inside a `Frame`. */
export function BlanksTv({ room, view }: { room: View; view: TVView }) {
  return (
    <div data-phase={view.phase}>
      {view.phase === "lobby" ? <Lobby room={room} /> : <Masthead room={room} title={`Round ${view.round}`} />}
    </div>
  );
}
