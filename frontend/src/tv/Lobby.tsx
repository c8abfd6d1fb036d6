import type { ComponentChildren } from "preact";
import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Fit } from "./Fit";
import { Guests } from "./Guests";
import { Hall } from "./Hall";
import styles from "./Lobby.module.css";
import surfaces from "./surfaces.module.css";

interface Props {
  room: View;
  /** Its name, for a game that a title does not give away. */
  game?: string;
  /** What guests should do, if there is more to it than to join. */
  advice?: string;
  /** Stands in place of the guests' portraits. */
  children?: ComponentChildren;
}

/** Any game before it starts: the way in, and who has come. */
export function Lobby({ room, game, advice, children }: Props) {
  return (
    <Hall room={room}>
      <header
        class={classes(
          styles.welcome,
          surfaces.plaque,
          surfaces.pinned,
          !room.locked && room.invite?.wifiQr && styles.besideWifi,
        )}
      >
        <p>
          <Logo /> {game && <b class={styles.game}>{game}</b>}
        </p>
        <Fit as="h1" class={classes(styles.title, surfaces.headline)}>
          {room.title}
        </Fit>
        <Fit as="p" class={styles.count}>
          {room.count > 0 ? (
            <>
              <b>{room.count} in the parlor.</b> {advice ?? "We start when the host rings the bell."}
            </>
          ) : (
            <>
              <b>The parlor is empty.</b> {!room.locked && (advice ?? "Be the first through the door.")}
            </>
          )}
        </Fit>
      </header>
      {children || <Guests latest={room.guests ?? []} count={room.count} open={!room.locked} />}
    </Hall>
  );
}
