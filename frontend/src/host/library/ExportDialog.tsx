import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry, Export } from "../../connection/protocol.gen";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Option } from "../controls/Option";
import { Tip } from "../controls/Tip";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import styles from "./ExportDialog.module.css";
import { save } from "./saving";

/** The formats that a document can be saved in, and what each leaves out. */
export function ExportDialog({ entry, onClose }: { entry: Pick<Entry, "id" | "name">; onClose(): void }) {
  const session = useSession();
  const [ways = []] = useFetched<Export[]>(`/api/library/${entry.id}/exports`);
  const [picked, setPicked] = useState<Export>();
  const [saving, setSaving] = useState(false);
  const [saved, setSaved] = useState<string>();
  const chosen = picked ?? ways[0];

  function pick(way: Export) {
    setPicked(way);
    setSaved(undefined);
  }

  async function submit() {
    if (!chosen || saving) return;
    setSaving(true);
    setSaved(await save(session, { document: entry.id, format: chosen.format }, chosen.fileName));
    setSaving(false);
  }

  const footer = (
    <>
      <span class={styles.file}>{chosen?.fileName}</span>
      <Button big onClick={onClose}>
        {saved ? "Done" : "Cancel"}
      </Button>
      <Button big data-focus look="primary" type="submit" aria-disabled={!chosen || saving}>
        {saving ? "Saving…" : "Save the file"}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Export “${entry.name}”`}
      icon={<Upload />}
      width={560}
      footer={footer}
      onClose={onClose}
      onSubmit={submit}
    >
      <ul class={styles.ways}>
        {ways.map((way) => (
          <li key={way.format} data-chosen={way === chosen}>
            <Option
              group="format"
              label={way.label}
              hint={way.hint}
              checked={way === chosen}
              onChange={() => pick(way)}
            />
            {way.losses && (
              <ul class={styles.losses} aria-label={`What ${way.label} leaves out`}>
                {way.losses.map((loss) => (
                  <li key={loss}>{loss}</li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      {saved && <Tip tone="good">{saved}</Tip>}
    </Dialog>
  );
}
