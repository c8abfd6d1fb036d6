import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { ordinal } from "../../../ui/words";
import type { TVView } from "../quiz.gen";
import { Score } from "./Score";
import styles from "./Standings.module.css";

const mostInOneColumn = 6;

/** The scores between rounds, coming in from the last to the first. */
export function Standings({ view: { round, leaders, count, currency } }: { view: TVView }) {
  const rows = leaders.length > mostInOneColumn ? Math.ceil(leaders.length / 2) : leaders.length;
  return (
    <section class={classes(styles.standings, surfaces.ground, surfaces.marquee)}>
      <div class={classes(styles.sign, surfaces.plaque, surfaces.taped, motion.pop)}>
        <h2 class={surfaces.headline}>After {round}</h2>
      </div>
      <ol style={{ "--rows": rows }} aria-label="Standings">
        {leaders.map((leader, index) => (
          <li
            key={leader.seat}
            class={classes(
              styles.row,
              surfaces.panel,
              leader.place === 1 && surfaces.lit,
              leader.place === 1 && styles.first,
              motion.rise,
            )}
            style={{ "--turn": (leaders.length - index) / 3 }}
          >
            <i>{ordinal(leader.place)}</i> <Portrait of={leader} class={styles.portrait} />
            <Fit class={styles.name}>{leader.name}</Fit>{" "}
            <Score amount={leader.score} currency={currency} class={styles.score} />
          </li>
        ))}
      </ol>
      {count > leaders.length && <p class={classes(styles.rest, surfaces.plaque)}>and {count - leaders.length} more</p>}
    </section>
  );
}
