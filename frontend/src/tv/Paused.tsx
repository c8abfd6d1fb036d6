import { Pause } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Hall } from "./Hall";
import motion from "./motion.module.css";
import styles from "./Paused.module.css";
import surfaces from "./surfaces.module.css";

/** Stands in for a paused game. A break is when latecomers join, so the door is back. */
export function Paused({ room }: { room: View }) {
  return (
    <div class={motion.fade}>
      <Hall room={room}>
        <section class={classes(styles.paused, surfaces.plaque, surfaces.taped, motion.pop)}>
          <span class={styles.sign}>
            <Pause fill="currentColor" strokeWidth={0} />
          </span>
          <h1 class={surfaces.headline}>Paused</h1>
          <p>Stretch your legs. The clocks have stopped.</p>
        </section>
      </Hall>
    </div>
  );
}
