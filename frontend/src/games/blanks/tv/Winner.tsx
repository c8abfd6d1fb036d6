import { Dices } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { Entry, Win } from "../blanks.gen";
import { Trophy } from "./Trophy";
import { Votes } from "./Votes";
import styles from "./Winner.module.css";

/** Who played the winning entry, and how it came to win. */
export function Winner({ win: { winner, byLot, left }, entries }: { win: Win; entries: Entry[] }) {
  return (
    <section class={classes(styles.winner, surfaces.panel, surfaces.pinned, motion.pop)} aria-label="Winner">
      <div class={styles.picture}>
        <Portrait of={winner} class={classes(styles.portrait, left && styles.gone)} />
        {!left && <Trophy class={styles.trophy} />}
      </div>
      <Fit as="h2" class={styles.name}>
        {winner.name}
      </Fit>
      <Fit as="p" class={classes(styles.prize, left && styles.forfeit)}>
        {left ? "has left, so no trophy" : "takes the trophy"}
      </Fit>
      {byLot && (
        <p class={styles.lot}>
          <Dices /> Drawn by lot
        </p>
      )}
      <Votes entries={entries} />
    </section>
  );
}
