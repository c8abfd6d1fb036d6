import { VolumeX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useConnection } from "../connection/context";
import type { Condition } from "../connection/protocol.gen";
import { blocked } from "../sound/output";
import styles from "./SoundCheck.module.css";

/** Keeps the room told of this screen's condition, and asks for the touch that a browser wants before any sound. */
export function SoundCheck({ loudness, snag }: { loudness: number; snag?: Condition["snag"] }) {
  const connection = useConnection();
  const online = connection.online.value;
  const mute = loudness > 0 && blocked.value;
  useEffect(() => {
    if (online) connection.condition({ blocked: mute, snag });
  }, [connection, online, mute, snag]);
  if (!mute) return null;
  return (
    <p class={styles.mute} role="status">
      <VolumeX /> Press OK or click on this screen for sound
    </p>
  );
}
