import { Armchair } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../../player/attempt";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { Tip } from "../controls/Tip";
import { closeDialog } from "../dialogs";
import { useHosting } from "./hosting";
import { takeOwnSeat } from "./ownSeat";

export function TakeSeatDialog() {
  const { room } = useHosting();
  const [name, setName] = useState("");
  const { busy, problem, attempt } = useAttempt();
  return (
    <Dialog
      title="Play too"
      subtitle="Your cards appear on this screen"
      icon={<Armchair />}
      onClose={closeDialog}
      onSubmit={() => attempt(() => takeOwnSeat(room.code, name).then(closeDialog))}
      footer={
        <Button type="submit" look="primary" disabled={busy}>
          Take a seat
        </Button>
      }
    >
      <Field label="Your name" value={name} onValue={setName} required data-focus />
      {problem && <Tip tone="bad">{problem}</Tip>}
      <p>If the room can see this screen, scan the code with your phone instead, as a guest does.</p>
    </Dialog>
  );
}
