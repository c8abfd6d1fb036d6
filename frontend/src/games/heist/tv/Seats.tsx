import type { Invite } from "../../../connection/protocol.gen";
import { JoinCode } from "../../../tv/JoinCode";
import type { TVView } from "../heist.gen";
import { Seat } from "./Seat";
import styles from "./Seats.module.css";

/** The players in the order that they are asked, and the way back in for a phone that dropped out. */
export function Seats({ view, invite }: { view: TVView; invite?: Invite }) {
  return (
    <footer class={styles.footer}>
      <ul class={styles.seats} aria-label="Players">
        {view.players.map((player) => (
          <Seat key={player.seat} player={player} view={view} />
        ))}
      </ul>
      <JoinCode invite={invite} />
    </footer>
  );
}
