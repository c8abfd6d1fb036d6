import { useEffect } from "preact/hooks";
import { ConnectionContext, useNewConnection } from "../../connection/context";
import { Button } from "../controls/Button";
import { Doormat } from "../entrance/Doormat";
import { useDesktopEvents } from "../events";
import { ReplayRoom } from "../history/ReplayRoom";
import { replaying } from "../history/replays";
import { useSession } from "../session";
import { HostedRoom } from "./HostedRoom";

/** Connects to a room, and shows it or why not. */
export function RoomPage({ id, onLeave }: { id: string; onLeave(): void }) {
  const session = useSession();
  const connection = useNewConnection(session.token, id);
  const room = connection.view.value;
  const farewell = connection.farewell.value;
  const problem = connection.problem.value;
  useDesktopEvents(room ? {} : { library: onLeave });

  // A replay is not saved, so it does not outlast a restart, and a co-host is then sent to their own room.
  const replayOver = replaying.value === id && Boolean(farewell ?? (room && !room.replay));
  useEffect(() => {
    if (replayOver) replaying.value = undefined;
  }, [replayOver]);
  if (replayOver) return null;

  const way = session.owner ? (
    <Button big look="primary" onClick={onLeave}>
      Back to the library
    </Button>
  ) : (
    <p>To host again, choose “Host from phone” on the computer that runs Parlor.</p>
  );
  if (farewell) {
    return (
      <Doormat title={farewell === "unknown" ? "This device is no longer a host" : "That game is over"}>{way}</Doormat>
    );
  }
  if (problem) {
    return (
      <Doormat title="The game has stopped">
        <p>{problem}</p>
        {session.owner && way}
      </Doormat>
    );
  }
  if (!room?.desk) return null;
  return (
    <ConnectionContext.Provider value={connection}>
      {room.replay ? (
        <ReplayRoom id={id} room={room} desk={room.desk} reel={room.replay} onLeave={onLeave} />
      ) : (
        <HostedRoom id={id} room={room} desk={room.desk} onLeave={onLeave} />
      )}
    </ConnectionContext.Provider>
  );
}
