import { Check, Crown, Trophy } from "lucide-preact";
import { Portrait } from "../../../ui/Portrait";
import { counted, ordinal } from "../../../ui/words";
import type { PlayerRow } from "../blanks.gen";
import styles from "./Roster.module.css";

interface Props {
  players: (PlayerRow & { place?: number })[];
  /** This phone's. */
  seat?: string;
  /** Puts the best first. */
  ranked?: boolean;
}

const doings = { thinking: "Thinking…", done: "Done", swapped: "Swapped", late: "In next round" };

/** Who is playing, what they are doing, and their trophies. */
export function Roster({ players, seat, ranked }: Props) {
  const rows = ranked ? [...players].sort((a, b) => b.trophies - a.trophies) : players;
  return (
    <ul class={styles.roster} aria-label="Players">
      {rows.map((row) => (
        <li key={row.seat} data-own={row.seat === seat}>
          {row.place && <b class={styles.place}>{row.trophies > 0 ? ordinal(row.place) : "–"}</b>}
          <Portrait of={row} size={32} />
          <p class={styles.name}>
            <bdi>{row.name}</bdi> {row.seat === seat && <small>you</small>}
          </p>
          {row.boss && (
            <small class={styles.boss}>
              <Crown /> Boss
            </small>
          )}
          {row.away && row.doing !== "done" ? (
            <small>Away</small>
          ) : (
            row.doing &&
            !ranked && (
              <small data-doing={row.doing}>
                {row.doing === "done" && <Check />} {doings[row.doing]}
              </small>
            )
          )}
          <b class={styles.trophies} role="img" aria-label={counted(row.trophies, "trophy", "trophies")}>
            <Trophy /> {row.trophies}
          </b>
        </li>
      ))}
    </ul>
  );
}
