import type { View } from "../../../connection/protocol.gen";
import { useHosting } from "../../../host/room/hosting";
import { ownSeat } from "../../../host/room/ownSeat";
import { StageScreen } from "../../../host/room/StageScreen";
import { Show } from "../tv/Show";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";

export function Stage({ room }: { room: View }) {
  const game = useRunning(room);
  const note = ownSeat(useHosting().id) ? "Your notepad is in the control panel." : game.view.setup?.obstacle;
  return (
    <StageScreen
      show={<Show room={room} view={game.view.tv} />}
      hints={[game.next, ...game.lesser]}
      aside={note && <span>{note}</span>}
      onPlayers={() => game.open("players")}
    >
      <Sheets game={game} />
    </StageScreen>
  );
}
