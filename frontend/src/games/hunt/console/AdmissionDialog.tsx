import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Field } from "../../../host/controls/Field";
import { Option } from "../../../host/controls/Option";
import { ask } from "../../../host/controls/Question";
import { useSession } from "../../../host/session";
import type { Post } from "../hunt.gen";
import type { Steering } from "./steering";

/** As a date field has it, in this computer's time zone. */
const dayOf = (moment: number) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export function AdmissionDialog({ post, send, onClose }: { post: Post; send: Steering["send"]; onClose(): void }) {
  const { owner } = useSession();
  const { admission } = post;
  const [open, setOpen] = useState(admission.open);
  const [limit, setLimit] = useState(`${admission.limit}`);
  const [code, setCode] = useState(admission.code ?? "");
  const [day, setDay] = useState(admission.until ? dayOf(admission.until) : "");

  async function save() {
    const until = day ? new Date(`${day}T23:59:59`).getTime() : 0;
    if (await send("room.admission", { on: admission.on, open, limit: Number(limit), code, until })) onClose();
  }

  async function renew() {
    const text = "The old one stops working, on printed letters too, and every phone is signed out. Progress is kept.";
    const sure = await ask({ title: "Make a new player link?", text, yes: "Make a new link", danger: true });
    if (sure && (await send("room.renew", {}))) onClose();
  }

  const footer = (
    <>
      {owner && (
        <Button big onClick={renew}>
          New player link
        </Button>
      )}
      <Button big look="primary" type="submit">
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Who gets in" icon={<DoorOpen />} footer={footer} onClose={onClose} onSubmit={save}>
      <Option
        group="door"
        label="Anyone with the link"
        hint="They type any name."
        checked={open}
        onChange={() => setOpen(true)}
      />
      <Option
        group="door"
        label="Only names on the roster"
        hint="Add them under Players, in the console."
        checked={!open}
        onChange={() => setOpen(false)}
      />
      {open && (
        <Field
          label="Players at most"
          type="number"
          required
          min={1}
          max={post.places}
          value={limit}
          onValue={setLimit}
        />
      )}
      <Field label="A game code to ask for, if any" maxLength={24} value={code} onValue={setCode} />
      <Field label="The link’s last day, if any" type="date" value={day} onValue={setDay} />
    </Dialog>
  );
}
