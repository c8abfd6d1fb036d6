import { Pause } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { Door } from "./Door";
import motion from "./motion.module.css";
import styles from "./Paused.module.css";
import { WifiCard } from "./WifiCard";

/** Stands in for a paused game. A break is when latecomers join, so the door is back. */
export function Paused({ room }: { room: View }) {
  return (
    <div class={motion.fade}>
      <Door room={room} />
      <WifiCard room={room} />
      <section class={styles.paused}>
        <span class={styles.sign}>
          <Pause fill="currentColor" strokeWidth={0} />
        </span>
        <h1>Paused</h1>
        <p>Stretch your legs. The clocks have stopped.</p>
      </section>
    </div>
  );
}
