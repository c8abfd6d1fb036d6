import { useRef, useState } from "preact/hooks";
import { useWindowEvent } from "../../../host/events";
import { shortcutOf } from "../../../host/keys";
import styles from "./Clipboard.module.css";
import { parseCells } from "./cells";
import { copy, cut, pasteCopied } from "./copying";
import { closest } from "./dragging";
import { useEditing } from "./editing";
import { PasteCellsDialog } from "./PasteCellsDialog";
import { editSide, headingAt, withWords } from "./places";

/** Copies and pastes on the grid. Not every web view does either outside a field, so the focus visits a hidden one. */
export function Clipboard() {
  const editing = useEditing();
  const porter = useRef<HTMLTextAreaElement>(null);
  const [block, setBlock] = useState<string>();

  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const field = porter.current;
    const act = { "Ctrl+c": copy, "Ctrl+x": cut, "Ctrl+v": () => "" }[shortcutOf(event)];
    if (!field || !act || event.altKey || closest(event.target, "place") === undefined) return;
    field.value = act(editing);
    field.focus();
    field.select();
  });

  useWindowEvent<ClipboardEvent>("paste", (event) => {
    const { clipboardData, target } = event;
    if (!clipboardData || document.querySelector("dialog[open]")) return;
    const [text, file] = [clipboardData.getData("text/plain"), clipboardData.files[0]];
    const cells = parseCells(text);
    const isBlock = cells.flat().length > 1;
    const onGrid = target === porter.current || closest(target, "place") !== undefined;
    const { cursor } = editing;
    // Spreadsheets copy a picture of the cells along with their text, and file managers the name along with the file.
    if (file && (!text || text.endsWith(file.name))) {
      void editing.attach(file, { ...cursor, row: cursor.row || 1 }, editing.side.value);
    } else if (!onGrid && !(isBlock && text.includes("\t"))) return;
    else if (!pasteCopied(editing, text)) {
      if (isBlock) setBlock(text);
      else pasteText(cells[0]?.[0] ?? "");
    }
    event.preventDefault();
  });

  function pasteText(text: string) {
    const { cursor } = editing;
    if (!text) return;
    editing.change((board) => {
      if (cursor.row === 0) headingAt(board, cursor).title = text;
      else editSide(board, cursor, "question", (side) => withWords(side, text));
    });
  }

  function close() {
    setBlock(undefined);
    editing.focus("cell");
  }

  // Once the copy or the paste is over, and also if the clipboard was empty.
  const giveBack = () => setTimeout(() => document.activeElement === porter.current && editing.focus("cell"));
  return (
    <>
      <textarea
        ref={porter}
        class={styles.porter}
        tabIndex={-1}
        aria-label="Clipboard"
        onCopy={giveBack}
        onCut={giveBack}
        onPaste={giveBack}
        onKeyUp={giveBack}
      />
      {block && <PasteCellsDialog text={block} onClose={close} />}
    </>
  );
}
