import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { counted } from "../../../ui/words";
import type { Standing } from "../blanks.gen";
import styles from "./Standings.module.css";
import { Trophy } from "./Trophy";

const mostInOneColumn = 5;
/** A full table and the bot. Only those who won a trophy and left can make it more. */
const mostShown = 11;

/** Everyone's place and trophies, the best first. */
export function Standings({ standings }: { standings: Standing[] }) {
  const shown = standings.slice(0, mostShown);
  const columns = shown.length > mostInOneColumn ? 2 : 1;
  return (
    <ol
      class={classes(styles.standings, surfaces.panel, columns > 1 && styles.crowded)}
      style={{ "--rows": Math.ceil(shown.length / columns) }}
      aria-label="Standings"
    >
      {shown.map((standing) => (
        <li key={standing.seat}>
          <span class={styles.place}>{standing.trophies > 0 ? standing.place : "–"}</span>
          <Portrait of={standing} size={44} />
          <Fit class={styles.name}>{standing.name}</Fit>
          <b role="img" aria-label={counted(standing.trophies, "trophy", "trophies")}>
            <Trophy class={styles.trophy} />
            {standing.trophies}
          </b>
        </li>
      ))}
      {standings.length > mostShown && <li>and {standings.length - mostShown} more</li>}
    </ol>
  );
}
