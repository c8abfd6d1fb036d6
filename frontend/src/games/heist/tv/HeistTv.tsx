import type { View } from "../../../connection/protocol.gen";
import type { TVView } from "../heist.gen";

/** All that the room sees of Heist at one moment, without a sound. It goes inside a `Frame`. */
export function HeistTv({ view }: { room: View; view: TVView }) {
  return <div data-phase={view.phase} />;
}
