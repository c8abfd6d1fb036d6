import { useState } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Field } from "../../../../host/controls/Field";
import { onEnter } from "../../../../host/keys";
import { useHosting } from "../../../../host/room/hosting";
import { listed } from "../../../../ui/words";
import type { Running } from "../running";
import { inTeams } from "./lineup";

const mostNamed = 12;

/** Adds contestants by name, one after another. */
export function NameEntry({ quiz: { view, send } }: { quiz: Running }) {
  const room = useHosting();
  const [name, setName] = useState("");
  const teams = inTeams(view.tv);

  async function add() {
    // It is cleared at once, so that the next name can be typed while this one is on its way.
    setName("");
    if (!(await (teams ? send("foundTeam", { name }) : room.send("room.seat", { name }))))
      setName((next) => next || name);
  }

  const names = view.contestants.slice(0, mostNamed).map((contestant) => contestant.name);
  return (
    <>
      <Field
        label={teams ? "Add a team" : "Add a player or a team"}
        value={name}
        onValue={setName}
        onKeyDown={onEnter(add)}
      >
        <Button disabled={name.trim() === ""} onClick={add}>
          Add
        </Button>
      </Field>
      {!teams && names.length > 0 && <p>Playing: {listed(names, view.contestants.length)}.</p>}
    </>
  );
}
