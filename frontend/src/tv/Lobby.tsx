import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Door } from "./Door";
import { Fit } from "./Fit";
import { Guests } from "./Guests";
import styles from "./Lobby.module.css";
import { WifiCard } from "./WifiCard";

/** Any game before it starts: the way in, and who has come. */
export function Lobby({ room }: { room: View }) {
  return (
    <>
      <Door room={room} />
      <header class={classes(styles.welcome, !room.locked && room.invite?.wifiQr && styles.besideWifi)}>
        <Logo />
        <Fit as="h1" class={styles.title}>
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
      <WifiCard room={room} />
      <Guests latest={room.guests ?? []} count={room.count} open={!room.locked} />
    </>
  );
}
