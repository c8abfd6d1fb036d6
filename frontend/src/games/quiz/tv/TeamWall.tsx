import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { counted, listed } from "../../../ui/words";
import type { Team } from "../quiz.gen";
import styles from "./TeamWall.module.css";

const mostWithMembers = 8;
const mostShown = 18;

/** The teams in the lobby, and who is on each. With many, it is the newest, and only how many are on them. */
export function TeamWall({ teams }: { teams: Team[] }) {
  const many = teams.length > mostWithMembers;
  const shown = teams.length > mostShown ? teams.slice(1 - mostShown) : teams;
  const columns = many ? 3 : teams.length > 3 ? 2 : 1;
  return (
    <ul
      class={classes(styles.wall, many && styles.many, columns === 1 && styles.few)}
      style={{ "--columns": columns, "--rows": Math.max(3, Math.ceil(shown.length / columns)) }}
      aria-label="Teams"
    >
      {shown.map((team) => (
        <li key={team.seat} class={classes(surfaces.panel, motion.pop)}>
          <Portrait of={team} class={styles.portrait} />
          <div>
            <Fit class={styles.name}>{team.name}</Fit>{" "}
            <Fit class={styles.members}>{membersOf(team, many ? 0 : 8 / columns)}</Fit>
          </div>
        </li>
      ))}
      {shown.length < teams.length && <li class={surfaces.panel}>and {teams.length - shown.length} more</li>}
    </ul>
  );
}

function membersOf({ members = [], count }: Team, most: number): string {
  if (count === 0) return "";
  // The marks keep a name that is written right to left from reordering the rest.
  const names = members.slice(0, most).map((name) => `\u2068${name}\u2069`);
  return most > 0 ? listed(names, count) : counted(count, "player");
}
