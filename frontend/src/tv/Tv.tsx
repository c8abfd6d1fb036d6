import { useCallback, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import { Broadcast } from "./Broadcast";
import { Frame } from "./Frame";
import { useFullscreenShortcuts } from "./fullscreen";
import { Pairing } from "./Pairing";
import { usePointerAtRest } from "./pointer";
import styles from "./Tv.module.css";
import { forget } from "./token";

/** The TV's page: it is paired once, and then shows whichever game the host is running. */
export function Tv({ firstToken }: { firstToken?: string }) {
  const [token, setToken] = useState(firstToken);
  const [roomsClosed, setRoomsClosed] = useState(0);
  const atRest = usePointerAtRest();
  useFullscreenShortcuts();

  const awaitNextRoom = useCallback(() => setRoomsClosed((count) => count + 1), []);
  const unpair = useCallback((stale: string) => {
    forget(stale);
    setToken(undefined);
  }, []);

  return (
    <main class={classes(styles.tv, atRest && styles.noCursor)}>
      {token ? (
        // A connection ends with its room, so the key opens a new one.
        <Broadcast key={roomsClosed} token={token} onClosed={awaitNextRoom} onUnknown={unpair} />
      ) : (
        <Frame>
          <Pairing onPaired={setToken} />
        </Frame>
      )}
    </main>
  );
}
