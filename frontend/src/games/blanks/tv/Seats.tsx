import type { Invite } from "../../../connection/protocol.gen";
import { JoinCode } from "../../../tv/JoinCode";
import { classes } from "../../../ui/classes";
import type { TVView } from "../blanks.gen";
import { Seat } from "./Seat";
import styles from "./Seats.module.css";

const mostAtFullSize = 5;

/** The players along the foot of the stage, and beside them the way in for a latecomer. */
export function Seats({ view, invite }: { view: TVView; invite?: Invite }) {
  const crowded = view.players.length > mostAtFullSize;
  return (
    <footer class={classes(styles.footer, crowded && styles.crowded)}>
      <ul class={styles.seats} aria-label="Players">
        {view.players.map((player) => (
          <Seat key={player.seat} player={player} view={view} compact={crowded} />
        ))}
      </ul>
      <JoinCode invite={invite} />
    </footer>
  );
}
