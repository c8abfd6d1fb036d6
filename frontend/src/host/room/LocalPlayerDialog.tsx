import { Gamepad2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { closeDialog } from "../dialogs";
import { useHosting } from "./hosting";
import { KeyPicker } from "./KeyPicker";

/** Seats someone who buzzes on this computer. */
export function LocalPlayerDialog() {
  const { desk, send } = useHosting();
  const [name, setName] = useState("");
  const [named, setNamed] = useState(false);

  async function seat(key: string) {
    if (await send("room.seat", { name, key })) closeDialog();
    // If the key is free, it was the name that was refused.
    else if (!desk.seats.some((other) => other.key === key)) setNamed(false);
  }

  return (
    <Dialog title="A player without a phone" icon={<Gamepad2 />} onClose={closeDialog} onSubmit={() => setNamed(true)}>
      <p>
        They buzz on this computer, and watch the TV to see the buzzers open. You enter their wagers and Final answer.
      </p>
      {named ? (
        <KeyPicker name={name} onKey={seat} />
      ) : (
        <Field label="Name" data-focus required value={name} onValue={setName}>
          <Button look="primary" type="submit">
            Choose a buzzer
          </Button>
        </Field>
      )}
    </Dialog>
  );
}
