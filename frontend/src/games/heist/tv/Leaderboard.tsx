import type { Leader } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { counted } from "../../../ui/words";
import type { Guest } from "../heist.gen";
import styles from "./Leaderboard.module.css";
import { Machine } from "./Machine";

const places = Array.from({ length: 10 }, (_, place) => place);

/** The best scores, with the line of this game's winner lit. Places that nobody has taken yet are ruled too. */
export function Leaderboard({ leaders, winner }: { leaders: Leader[]; winner?: Guest }) {
  return (
    <section class={classes(styles.leaderboard, surfaces.panel, surfaces.pinned, motion.fade)} aria-label="Leaderboard">
      <h2>Leaderboard</h2>
      <ol>
        {places.map((place) => {
          const leader = leaders[place];
          const won = leader && leader.name === winner?.name && leader.program === winner.program;
          return (
            <li key={place} class={classes(won && styles.won)} aria-hidden={!leader}>
              <span class={styles.place}>{place + 1}</span>
              {leader && (
                <>
                  <Fit class={styles.name}>{leader.name}</Fit>
                  <span class={styles.wins}>
                    {counted(leader.wins, "win")}
                    <span>{leader.program && <Machine of={{}} />}</span>
                  </span>
                  <b>{leader.best}</b>
                </>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
