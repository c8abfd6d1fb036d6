import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import { useAnnouncement } from "../../../player/announcements";
import { useAttempt } from "../../../player/attempt";
import { Button } from "../../../player/Button";
import { Field } from "../../../player/Field";
import { Portrait } from "../../../ui/Portrait";
import { counted } from "../../../ui/words";
import type { Commands, Team } from "../quiz.gen";
import styles from "./TeamChoice.module.css";

/** The teams that a player can join, and the way to start another. */
export function TeamChoice({ teams }: { teams: Team[] }) {
  const send = useSend<Commands>();
  const [name, setName] = useState("");
  const title = teams.length > 0 ? "Pick a team" : "Start the first team";
  useAnnouncement(title);

  const { busy, attempt } = useAttempt();

  function found(event: Event) {
    event.preventDefault();
    void attempt(async () => void (await send("foundTeam", { name })));
  }

  return (
    <section class={styles.choice}>
      <h1>{title}</h1>
      {/* The field is above the list, where the keyboard does not cover it and a new team does not move it. */}
      <form onSubmit={found}>
        <Field
          label="Name a new team (up to 20 letters)"
          value={name}
          maxLength={20}
          enterkeyhint="go"
          onText={setName}
        />
        <Button quiet={teams.length > 0} type="submit" disabled={busy || name.trim() === ""}>
          <Plus /> Start this team
        </Button>
      </form>
      <ul aria-label="Teams">
        {teams.map((team) => (
          <li key={team.seat}>
            <button type="button" disabled={team.full} onClick={() => send("joinTeam", { team: team.seat })}>
              <Portrait of={team} size={44} />
              <span>
                <b dir="auto">{team.name}</b> {counted(team.count, "player")}
              </span>
              <i>{team.full ? "Full" : "Join"}</i>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
