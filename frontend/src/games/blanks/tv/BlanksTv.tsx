import type { View } from "../../../connection/protocol.gen";
import { Masthead } from "../../../tv/Masthead";
import { Paused } from "../../../tv/Paused";
import type { TVView } from "../blanks.gen";
import { BlanksLobby } from "./BlanksLobby";
import styles from "./BlanksTv.module.css";
import { Finale } from "./Finale";
import { Round } from "./Round";
import { Seats } from "./Seats";
import { ShortHanded } from "./ShortHanded";

interface Props {
  room: View;
  view: TVView;
}

/** All that the room sees of Blanks at one moment, without a sound. It goes inside a `Frame`. */
export function BlanksTv({ room, view }: Props) {
  return (
    <div class={styles.blanks} data-phase={view.phase}>
      <Scene room={room.replay ? { ...room, invite: undefined } : room} view={view} />
    </div>
  );
}

function Scene({ room, view }: Props) {
  if (room.clock.paused && !room.replay) return <Paused room={room} />;
  if (view.phase === "lobby") return <BlanksLobby room={room} view={view} />;
  if (view.phase === "waiting") return <ShortHanded room={room} view={view} />;
  if (view.recap) return <Finale room={room} recap={view.recap} decided={view.win !== undefined} />;
  return (
    <>
      <Masthead room={room} title={`Round ${view.round}`} badge={`First to ${view.settings.trophies}`} />
      <Round key={view.round} view={view} />
      <Seats view={view} invite={room.invite} />
    </>
  );
}
