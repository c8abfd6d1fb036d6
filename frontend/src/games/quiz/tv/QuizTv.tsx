import type { View } from "../../../connection/protocol.gen";
import { Lobby } from "../../../tv/Lobby";
import { Paused } from "../../../tv/Paused";
import type { Slot, TVView } from "../quiz.gen";

interface Props {
  room: View;
  view: TVView;
  cursor?: Slot;
  onPick?(slot: Slot): void;
  silent?: boolean;
}

/** All that the room sees of a quiz at one moment. It goes inside a `Frame`. */
export function QuizTv({ room, view }: Props) {
  return <div data-phase={view.phase}>{room.clock.paused ? <Paused room={room} /> : <Lobby room={room} />}</div>;
}
