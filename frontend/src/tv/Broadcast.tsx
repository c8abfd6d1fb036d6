import { WifiOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { ConnectionContext, useNewConnection } from "../connection/context";
import { screens } from "../games/screens";
import { useModule } from "../ui/lazy";
import styles from "./Broadcast.module.css";
import { Frame } from "./Frame";
import { Waiting } from "./Waiting";

interface Props {
  token: string;
  onClosed(): void;
  onUnknown(token: string): void;
}

/** A paired TV: the game that is on, or the wait for one. */
export function Broadcast({ token, onClosed, onUnknown }: Props) {
  const connection = useNewConnection(token);
  const room = connection.view.value;
  const farewell = connection.farewell.value;
  const game = useModule(room && screens[room.kind]?.tv);

  useEffect(() => {
    if (farewell === "closed") onClosed();
    if (farewell === "unknown") onUnknown(token);
  }, [farewell, token, onClosed, onUnknown]);

  return (
    <ConnectionContext.Provider value={connection}>
      <Frame look={room?.look}>
        {room ? game && <game.Screen room={room} /> : <Waiting />}
        {!connection.online.value && !farewell && (
          <p class={styles.reconnecting} role="status">
            <WifiOff /> Reconnecting…
          </p>
        )}
      </Frame>
    </ConnectionContext.Provider>
  );
}
