import { Sparkles } from "lucide-preact";
import type { Entry, Opening } from "../../connection/protocol.gen";
import { CopyField } from "../controls/CopyField";
import { Dialog } from "../controls/Dialog";
import { Option } from "../controls/Option";
import { Tip } from "../controls/Tip";
import { useFetched } from "../fetched";
import { markOf, useAccess } from "./access";

/** To whom one document is open. */
export function AccessDialog({ entry: { id, name }, onClose }: { entry: Pick<Entry, "id" | "name">; onClose(): void }) {
  const [opening] = useFetched<Opening>(`/api/library/${id}/access`);
  if (!opening) return null;
  const mark = markOf(opening);
  return (
    <Dialog title="Access" subtitle={name} icon={<Sparkles />} width={520} onClose={onClose}>
      <Switches id={id} opening={opening} />
      {mark && <Tip tone="good">{mark} The editor’s History has the versions before.</Tip>}
    </Dialog>
  );
}

function Switches({ id, opening }: { id: string; opening: Opening }) {
  const [{ ai, api }, change] = useAccess(id, opening);
  return (
    <>
      <Option
        label="AI access"
        hint="The assistants that you have connected may read, change, copy and watch it."
        checked={ai}
        onChange={(ai) => change({ ai, api })}
      />
      <Option
        label="API access"
        hint="Scripts with a key may read it, answers included, watch it and write to its players."
        checked={api}
        onChange={(api) => change({ ai, api })}
      />
      {api && <CopyField label="Its id, for a script" noun="id" text={id} />}
    </>
  );
}
