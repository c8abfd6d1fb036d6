import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Dialog } from "../../../host/controls/Dialog";
import { Option } from "../../../host/controls/Option";
import { Tip } from "../../../host/controls/Tip";
import { importCells } from "../../../host/imports/picker";
import { counted } from "../../../ui/words";
import { type Filling, guessBlock, parseCells, putCells } from "./cells";
import { useEditing } from "./editing";

const fillings: [Filling | "list", label: string, hint: string][] = [
  ["pairs", "Clues, each with its answer beside it", "Every two columns fill one category."],
  ["question", "Only clues", "Each column fills one category."],
  ["answer", "Only answers", "Each column fills one category, and its clues stay."],
  ["list", "A whole board, with its categories", "Opens the import’s preview."],
];

/** Asks what a block of cells holds, since two columns could be one category or two. */
export function PasteCellsDialog({ text, onClose }: { text: string; onClose(): void }) {
  const editing = useEditing();
  const { board, cursor } = editing;
  const { cells, width, ...guessed } = guessBlock(parseCells(text));
  const [filling, setFilling] = useState<Filling | "list">(guessed.filling);
  const [titled, setTitled] = useState(cursor.row === 0 && guessed.titled);
  const from = { ...cursor, row: titled ? 0 : cursor.row || 1 };
  const outcome = filling === "list" ? undefined : putCells(structuredClone(board), from, cells, filling);
  const cautions = [
    outcome?.replaced && `${counted(outcome.replaced, "text")} on the board will be replaced.`,
    outcome?.leftOver && `${counted(outcome.leftOver, "cell")} will not fit.`,
  ].filter(Boolean);

  function paste() {
    if (filling === "list") importCells(text, "quiz");
    else editing.change((changed) => putCells(changed, from, cells, filling), { milestone: true });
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
      subtitle="What do they hold?"
      icon={<ClipboardPaste />}
      footer={footer}
      onClose={onClose}
      onSubmit={paste}
    >
      {(width > 1 ? fillings : fillings.slice(1, -1)).map(([value, label, hint]) => (
        <Option
          key={value}
          group="filling"
          label={label}
          hint={hint}
          checked={value === filling}
          onChange={() => setFilling(value)}
        />
      ))}
      {filling !== "list" && cursor.row <= 1 && (
        <Option label="The first row holds the categories’ titles" checked={titled} onChange={setTitled} />
      )}
      {cautions.length > 0 && <Tip tone="warn">{cautions.join(" ")}</Tip>}
    </Dialog>
  );
}
