import type { View } from "../connection/protocol.gen";
import { counted } from "../ui/words";
import styles from "./Lobby.module.css";
import { Placard } from "./Placard";

/** Any game before it starts. */
export function Lobby({ room }: { room: View }) {
  return (
    <Placard guest={room.me} title="You’re in" line="Eyes on the TV. The host will start the game.">
      <p class={styles.card}>
        <b>{room.me?.name}</b>
        {room.title} · {counted(room.count, "player")}
      </p>
    </Placard>
  );
}
