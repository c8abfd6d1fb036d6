import { Megaphone } from "lucide-preact";
import { useCountdown } from "../../../../connection/time";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import type { Timer } from "../../quiz.gen";
import styles from "./Hold.module.css";

/** The moment for calls. It takes the place of the header's sign, so that the answer or the board stays in view. */
export function Hold({ timer }: { timer: Timer }) {
  const countdown = useCountdown(timer);
  return (
    <div class={classes(styles.hold, surfaces.panel, surfaces.lit, motion.pop)}>
      <Megaphone /> <h1>Anyone calling it?</h1> <b role="timer">{countdown?.left}</b>
    </div>
  );
}
