import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Field } from "../../../../host/controls/Field";
import { ask } from "../../../../host/controls/Question";
import { onEnter } from "../../../../host/keys";
import type { Guest } from "../../quiz.gen";
import type { Running } from "../running";
import { Members } from "./Members";

/** A team's players and name, and its end. */
export function TeamControls({ quiz, team }: { quiz: Running; team: Guest }) {
  const { view, send, open } = quiz;
  const [name, setName] = useState(team.name);
  const rename = async () => (await send("renameTeam", { team: team.seat, name })) && open();

  async function disband() {
    const text = "Its score goes with it, and this cannot be undone. Its players stay, on no team.";
    if (await ask({ title: `Disband ${team.name}?`, text, yes: "Disband", danger: true })) {
      await send("disband", { team: team.seat });
    }
  }

  return (
    <>
      <Members quiz={quiz} members={view.members?.filter((member) => member.team === team.seat) ?? []} />
      <Field label="Name" value={name} onValue={setName} onKeyDown={onEnter(rename)}>
        <Button disabled={name === team.name} onClick={rename}>
          Rename
        </Button>
      </Field>
      <Button onClick={disband}>
        <UserX /> Disband the team
      </Button>
    </>
  );
}
