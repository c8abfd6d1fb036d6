import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Option } from "../../../host/controls/Option";
import { Tip } from "../../../host/controls/Tip";
import { counted } from "../../../ui/words";
import { type Filling, putCells } from "./cells";
import { useEditing } from "./editing";

const fillings: [Filling, label: string, hint: string][] = [
  ["pairs", "Clues, each with its answer beside it", "Every two columns fill one category."],
  ["question", "Only clues", "Each column fills one category."],
  ["answer", "Only answers", "Each column fills one category, and its clues stay."],
];

/** Asks what a block of cells holds, since two columns could be one category or two. */
export function PasteCellsDialog({ cells, onClose }: { cells: string[][]; onClose(): void }) {
  const editing = useEditing();
  const { board, cursor } = editing;
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [filling, setFilling] = useState<Filling>(width === 2 || width === 12 ? "pairs" : "question");
  const leftOver = putCells(structuredClone(board), cursor, cells, filling);

  function paste() {
    editing.change((changed) => putCells(changed, cursor, cells, filling), { milestone: true });
    onClose();
  }

  const footer = (
    <Button big data-focus look="primary" type="submit">
      Paste
    </Button>
  );
  return (
    <Dialog
      title={`Paste ${counted(cells.length, "row")} of ${counted(width, "cell")}`}
      subtitle={cursor.row === 0 ? "The first row holds the categories’ titles" : "From the selected clue on"}
      icon={<ClipboardPaste />}
      footer={footer}
      onClose={onClose}
      onSubmit={paste}
    >
      {fillings.slice(width > 1 ? 0 : 1).map(([value, label, hint]) => (
        <Option
          key={value}
          group="filling"
          label={label}
          hint={hint}
          checked={value === filling}
          onChange={() => setFilling(value)}
        />
      ))}
      {leftOver > 0 && (
        <Tip tone="warn">
          {counted(leftOver, "cell")} will not fit. To make a whole board of a list, paste it in the library.
        </Tip>
      )}
    </Dialog>
  );
}
