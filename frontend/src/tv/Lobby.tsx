import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Fit } from "./Fit";
import { Guests } from "./Guests";
import { Hall } from "./Hall";
import styles from "./Lobby.module.css";
import surfaces from "./surfaces.module.css";

/** Any game before it starts: the way in, and who has come. */
export function Lobby({ room }: { room: View }) {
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
        <Logo />
        <Fit as="h1" class={classes(styles.title, surfaces.headline)}>
          {room.title}
        </Fit>
        <Fit as="p" class={styles.count}>
          {room.count > 0 ? (
            <>
              <b>{room.count} in the parlor.</b> We start when the host rings the bell.
            </>
          ) : (
            <>
              <b>The parlor is empty.</b> {!room.locked && "Be the first through the door."}
            </>
          )}
        </Fit>
      </header>
      <Guests latest={room.guests ?? []} count={room.count} open={!room.locked} />
    </Hall>
  );
}
