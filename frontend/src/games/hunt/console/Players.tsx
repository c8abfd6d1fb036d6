import { Ellipsis, TextCursorInput, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { Menu } from "../../../host/controls/Menu";
import { Section } from "../../../host/controls/Section";
import { Select } from "../../../host/controls/Select";
import { onEnter } from "../../../host/keys";
import { AskText } from "../../../host/settings/AskText";
import type { Attendance } from "../hunt.gen";
import styles from "./console.module.css";
import { useSteering } from "./steering";

/** The roster: who is in which team, and whose phone is there. */
export function Players() {
  const { view, post, send, hands } = useSteering();
  const [typed, setTyped] = useState("");
  const [renamed, setRenamed] = useState<Attendance>();
  const { teams } = view.tv;
  const options = teams.map(({ id, name }) => ({ value: id, label: name }));
  const online = post.roster.filter((player) => player.online).length;

  async function enrol() {
    const names = typed.split(/[,;]/).filter((name) => name.trim());
    if (names.length > 0 && (await send("room.enrol", { names }))) setTyped("");
  }

  return (
    <Section class={styles.card} title="Players" aside={`${online} of ${post.roster.length} online`}>
      <ul>
        {post.roster.map((player) => {
          const { seat, name } = player;
          const team = teams.find(({ players }) => players.some((guest) => guest.seat === seat));
          const state = player.online ? "● Online" : player.signedIn ? "Signed in, out of touch" : "Not signed in";
          const items = [
            { label: "Rename", icon: <TextCursorInput />, onChoose: () => setRenamed(player) },
            { label: "Remove", icon: <UserX />, danger: true, onChoose: () => send("room.remove", { seats: [seat] }) },
          ];
          return (
            <li key={seat} class={styles.line}>
              <span class={styles.words}>
                <b dir="auto">{name}</b> <span class={styles.quiet}>{state}</span>
              </span>
              {hands && teams.length > 1 ? (
                <Select
                  label={`Team of ${name}`}
                  options={options}
                  value={team?.id ?? ""}
                  onValue={(team) => send("movePlayer", { seat, team })}
                />
              ) : (
                <bdi class={styles.quiet}>{team?.name}</bdi>
              )}
              {hands && (
                <Menu label={`More for ${name}`} items={items}>
                  <Ellipsis />
                </Menu>
              )}
            </li>
          );
        })}
      </ul>
      {hands && (
        <Field
          label="Add names, with commas between"
          dir="auto"
          value={typed}
          onValue={setTyped}
          onKeyDown={onEnter(enrol)}
        >
          <Button onClick={enrol}>Add</Button>
        </Field>
      )}
      {renamed && (
        <AskText
          title="Rename the player"
          label="Name"
          hint="On another phone, they sign in by the new name."
          initial={renamed.name}
          yes="Rename"
          onAnswer={(name) => void send("room.rename", { seat: renamed.seat, name })}
          onClose={() => setRenamed(undefined)}
        />
      )}
    </Section>
  );
}
