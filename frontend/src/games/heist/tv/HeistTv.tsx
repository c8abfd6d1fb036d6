import type { View } from "../../../connection/protocol.gen";
import { Paused } from "../../../tv/Paused";
import type { TVView } from "../heist.gen";
import { Finale } from "./Finale";
import { HeistLobby } from "./HeistLobby";
import styles from "./HeistTv.module.css";
import { Investigation } from "./Investigation";

interface Props {
  room: View;
  view: TVView;
}

/** All that the room sees of Heist at one moment, without a sound. It goes inside a `Frame`. */
export function HeistTv({ room, view }: Props) {
  return (
    <div class={styles.heist} data-phase={view.phase}>
      <Scene room={room.replay ? { ...room, invite: undefined } : room} view={view} />
    </div>
  );
}

function Scene({ room, view }: Props) {
  if (room.clock.paused && !room.replay) return <Paused room={room} />;
  if (view.phase === "lobby") return <HeistLobby room={room} view={view} />;
  if (view.result) return <Finale room={room} view={view} result={view.result} />;
  return <Investigation room={room} view={view} />;
}
