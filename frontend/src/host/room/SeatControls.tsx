import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Guest } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { ask } from "../controls/Question";
import { onEnter } from "../keys";
import { useHosting } from "./hosting";

/** What a host can do with a seat in any game: rename it, or show its player out. */
export function SeatControls({ guest, onDone }: { guest: Guest; onDone(): void }) {
  const { send } = useHosting();
  const [name, setName] = useState(guest.name);

  async function rename() {
    if (await send("room.rename", { seat: guest.seat, name })) onDone();
  }

  async function remove() {
    const text = "Their score goes with them, and this cannot be undone. They need your approval to join again.";
    if (await ask({ title: `Remove ${guest.name}?`, text, yes: "Remove", danger: true })) {
      await send("room.remove", { seats: [guest.seat] });
    }
  }

  return (
    <>
      <Field label="Name" value={name} onValue={setName} onKeyDown={onEnter(rename)}>
        <Button disabled={name === guest.name} onClick={rename}>
          Rename
        </Button>
      </Field>
      <Button onClick={remove}>
        <UserX /> Remove from the game
      </Button>
    </>
  );
}
