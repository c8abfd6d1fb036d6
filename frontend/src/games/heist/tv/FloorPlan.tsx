import type { ComponentChildren } from "preact";
import { cardsOf } from "../cards";
import type { TVView } from "../heist.gen";
import styles from "./FloorPlan.module.css";
import { Pawn } from "./Pawn";
import { Room } from "./Room";

/** The nine rooms, and who is in them. Its children lie over it. */
export function FloorPlan({ view, children }: { view: TVView; children?: ComponentChildren }) {
  const inPlay = view.players.filter(({ out }) => !out);
  return (
    <div class={styles.plan}>
      <div class={styles.floor}>
        <ul class={styles.rooms} aria-label="Rooms">
          {cardsOf.room.map((card) => (
            <Room key={card} card={card} view={view} />
          ))}
        </ul>
        {inPlay.map((player) => (
          <Pawn
            key={player.seat}
            player={player}
            among={inPlay}
            table={view.players}
            active={player.seat === view.active}
          />
        ))}
      </div>
      {children}
    </div>
  );
}
