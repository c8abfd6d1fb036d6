import { DoorClosed, Hourglass } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { games } from "../games/games";
import { useModule } from "../ui/lazy";
import { Lobby } from "./Lobby";
import { Paused } from "./Paused";
import { Placard } from "./Placard";
import styles from "./Table.module.css";

/** The room as a player sees it: its game, or the reason to wait for one. */
export function Table({ room }: { room: View }) {
  // Asked for from the first view on, so that the game is here before it starts.
  const game = useModule(games[room.kind]?.player);

  if (room.waiting) {
    const line = `The host will let you in shortly, ${room.me?.name}. Keep this page open.`;
    return <Placard icon={DoorClosed} title="Knock, knock" line={line} />;
  }
  if (!game && room.stage === "lobby") return <Lobby room={room} />;
  if (!game || !room.game) return <Placard icon={Hourglass} title="One moment" line="Setting the table." />;

  // A pause only hides the game, so that a half-typed wager or answer is still there after it.
  const paused = room.stage === "playing" && room.clock.paused && !game.showsPause;
  return (
    <>
      <div class={styles.game} hidden={paused}>
        <game.Screen room={room} />
      </div>
      {paused && <Paused />}
    </>
  );
}
