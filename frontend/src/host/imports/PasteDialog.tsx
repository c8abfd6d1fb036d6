import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GameShelf } from "../../games/shelves";
import { Decision } from "../controls/Decision";
import { Dialog } from "../controls/Dialog";
import styles from "./PasteDialog.module.css";
import { importCells } from "./picker";

/** A field to paste into, since some web views report no paste outside one. */
export function PasteDialog({ shelf, onClose }: { shelf: GameShelf; onClose(): void }) {
  const [cells, setCells] = useState("");
  function preview() {
    importCells(cells, shelf.kind);
    onClose();
  }

  return (
    <Dialog
      title="Paste cells"
      subtitle="Copy them in Excel, Google Sheets or Numbers, with the row that names the columns."
      icon={<ClipboardPaste />}
      width={680}
      footer={
        <Decision onCancel={onClose} disabled={!cells.trim()}>
          Preview the {shelf.noun}
        </Decision>
      }
      onClose={onClose}
      onSubmit={preview}
    >
      <textarea
        data-focus
        aria-label="Cells"
        class={styles.cells}
        placeholder={shelf.sample?.rows[0]?.join("\t")}
        rows={10}
        spellcheck={false}
        value={cells}
        onInput={(event) => setCells(event.currentTarget.value)}
      />
    </Dialog>
  );
}
