import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import { Portrait } from "../ui/Portrait";
import motion from "./motion.module.css";
import styles from "./Waiting.module.css";

const regulars = ["frog", "owl", "cat", "fox", "rabbit", "bear", "penguin"];

/** A paired TV with no game to show. */
export function Waiting() {
  return (
    <section class={classes(styles.waiting, motion.fade)}>
      <Logo />
      <div class={styles.regulars}>
        {regulars.map((portrait) => (
          <Portrait key={portrait} of={{ portrait }} size={168} class={styles.portrait} />
        ))}
      </div>
      <h1>Waiting for the host</h1>
      <p>This TV is ready. The game will appear here by itself.</p>
    </section>
  );
}
