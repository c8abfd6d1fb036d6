import { Plus } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { Tag } from "../../../tv/Tag";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { TVView } from "../heist.gen";
import styles from "./Chairs.module.css";
import { Machine } from "./Machine";

/** Every chair at the table, taken or not. */
export function Chairs({ view: { players, limits } }: { view: TVView }) {
  const vacant = Array.from({ length: limits.maxPlayers - players.length }, (_, chair) => chair);
  return (
    <ul class={styles.chairs} aria-label="Players">
      {players.map((player) => (
        <li key={player.seat} class={classes(surfaces.panel, motion.pop)}>
          <Portrait of={player} class={classes(styles.portrait, player.away && styles.absent)} />
          <Fit class={styles.name}>{player.name}</Fit>
          {(player.program || player.away) && (
            <Tag class={styles.tag}>{player.program ? <Machine of={player} /> : "Away"}</Tag>
          )}
        </li>
      ))}
      {vacant.map((chair) => (
        <li key={chair} class={styles.vacant} aria-hidden="true">
          <Plus />
        </li>
      ))}
    </ul>
  );
}
