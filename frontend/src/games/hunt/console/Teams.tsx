import { Plus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { AskText } from "../../../host/settings/AskText";
import { whereabouts } from "../standing";
import styles from "./console.module.css";
import { useSteering } from "./steering";
import { TeamClock } from "./TeamClock";

/** Every team in brief, with a flag on any that has called or written. */
export function Teams({ onLook }: { onLook(team: string): void }) {
  const { view, team: shown, send, hands } = useSteering();
  const [adding, setAdding] = useState(false);
  const read = useRef({ ...view.messages }).current;
  read[shown.id] = view.messages[shown.id] ?? 0;
  return (
    <nav class={styles.teams} aria-label="Teams">
      {view.tv.teams.map((team) => {
        const { id, name } = team;
        const unread = (view.messages[id] ?? 0) > (read[id] ?? 0);
        const flag = view.calling.includes(id) ? "Needs advice" : unread && "New message";
        return (
          <button key={id} type="button" class={styles.team} aria-current={id === shown.id} onClick={() => onLook(id)}>
            <b dir="auto">{name}</b> <TeamClock team={team} />
            <small>{whereabouts(team)}</small> <small class={flag ? styles.flag : undefined}>{flag}</small>
          </button>
        );
      })}
      {hands && (
        <Button style={{ flex: "none" }} onClick={() => setAdding(true)}>
          <Plus /> Add a team
        </Button>
      )}
      {adding && (
        <AskText
          title="Add a team"
          label="Name"
          hint="Newcomers join the first team. Move them from the list of players."
          yes="Add"
          onAnswer={(name) => void send("addTeam", { name })}
          onClose={() => setAdding(false)}
        />
      )}
    </nav>
  );
}
