import { TextCursorInput } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry, Naming } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { Decision } from "../controls/Decision";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { useSession } from "../session";

interface Props {
  entry: Entry;
  onRenamed(): Promise<void>;
  onClose(): void;
}

export function RenameDialog({ entry, onRenamed, onClose }: Props) {
  const session = useSession();
  const [name, setName] = useState(entry.name);

  async function submit() {
    const naming: Naming = { name };
    if (!(await session.attempt("PUT", `/api/library/${entry.id}/name`, naming))) return;
    await onRenamed();
    onClose();
  }

  return (
    <Dialog
      title={`Rename the ${shelfOf(entry.kind).noun}`}
      icon={<TextCursorInput />}
      footer={<Decision onCancel={onClose}>Rename</Decision>}
      onClose={onClose}
      onSubmit={submit}
    >
      <Field
        data-focus
        required
        label="Name"
        dir="auto"
        value={name}
        onValue={setName}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
}
