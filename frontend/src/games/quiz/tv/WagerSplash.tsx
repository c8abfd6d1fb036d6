import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { Guest } from "../quiz.gen";
import opening from "./opening.module.css";
import styles from "./WagerSplash.module.css";

/** A wager clue has been found, and the room waits for the stake. */
export function WagerSplash({ wagerer }: { wagerer?: Guest }) {
  return (
    <section class={classes(styles.splash, surfaces.marquee, surfaces.taped, opening.opening)}>
      <h2 class={classes(surfaces.headline, motion.pop)}>Wager clue!</h2>
      {wagerer && (
        <div key={wagerer.seat} class={classes(styles.wagerer, motion.rise)}>
          <Portrait of={wagerer} size={200} class={styles.portrait} />
          <div class={styles.words}>
            <Fit class={styles.name}>{wagerer.name}</Fit> <p>is choosing how much to risk…</p>
          </div>
        </div>
      )}
      <span class={opening.face} />
    </section>
  );
}
