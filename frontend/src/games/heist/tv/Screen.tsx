import type { View } from "../../../connection/protocol.gen";
import type { TVView } from "../heist.gen";
import { Show } from "./Show";

export function Screen({ room }: { room: View }) {
  return <Show room={room} view={room.game as TVView} />;
}
