import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { counted, isolated, listed } from "../../../ui/words";
import type { Team } from "../quiz.gen";
import styles from "./TeamWall.module.css";

const mostWithMembers = 8;
const mostShown = 18;
/** About this many letters of names fit under a team that has the wall's width. */
const lettersAbreast = 110;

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
            <Fit class={styles.members}>
              {membersOf(team, many ? 0 : columns === 1 ? lettersAbreast : lettersAbreast / 3)}
            </Fit>
          </div>
        </li>
      ))}
      {shown.length < teams.length && <li class={surfaces.panel}>and {teams.length - shown.length} more</li>}
    </ul>
  );
}

function membersOf({ members = [], count }: Team, letters: number): string {
  if (count === 0) return "";
  const fitting = members.filter((_, at) => members.slice(0, at + 1).join(", ").length <= letters);
  return fitting.length > 0 ? listed(fitting.map(isolated), count) : counted(count, "player");
}
