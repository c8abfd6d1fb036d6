import { Plus, X } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { tally } from "../host/counts";
import styles from "./Card.module.css";
import { linesOf, piles } from "./cards";
import type { Writing } from "./writing";

interface Props {
  writing: Writing;
  index: number;
  /** How many cards answer it, if it is a question. */
  takes?: number;
  /** Whether Tab stops here. */
  stop: boolean;
  /** The indices of its neighbours in the list. */
  above?: number;
  below?: number;
  onFocus(): void;
}

/** A card's line in its list. The last line becomes a card with its first letter. */
export function Card({ writing, index, takes, stop, above, below, onFocus }: Props) {
  const { pile, texts, flaws } = writing;
  const { one, noun, hint } = piles[pile];
  const [text, flaw] = [texts[index], flaws.get(index)];
  const reason = `flaw-${pile}-${index}`;

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, repeat, currentTarget: field } = event;
    const wraps = field.clientHeight > 2 * Number.parseFloat(getComputedStyle(field).lineHeight);
    const caretAt = (end: number) => !wraps || field.selectionStart === end;
    if (key === "Enter") writing.next(index);
    else if (key === "ArrowUp" && above !== undefined && caretAt(0)) writing.go(above);
    else if (key === "ArrowDown" && below !== undefined && caretAt(field.value.length)) writing.go(below);
    // A key that is held down stops at the empty card, and does not eat the ones before it.
    else if (key === "Backspace" && !text && !repeat) leave(above ?? index);
    else return;
    event.preventDefault();
  }

  function leave(to: number) {
    if (text !== undefined) writing.remove(index);
    writing.go(to);
  }

  function onPaste(event: ClipboardEvent) {
    const lines = linesOf(event.clipboardData?.getData("text/plain") ?? "");
    if (lines.length < 2) return;
    event.preventDefault();
    writing.paste(index, lines);
  }

  function onInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }) {
    // A spreadsheet ends even a single cell with a line break.
    if (!writing.write(index, field.value.replace(/[\r\n]+$/, ""))) field.value = "";
  }

  return (
    <li class={styles.card} data-flawed={flaw !== undefined}>
      <small>{text === undefined ? <Plus /> : index + 1}</small>
      <div data-text={text || hint}>
        <textarea
          rows={1}
          dir="auto"
          aria-label={text === undefined ? `Next ${noun}` : `${one} ${index + 1}`}
          aria-current={stop ? "location" : undefined}
          aria-invalid={flaw !== undefined}
          aria-describedby={flaw && reason}
          tabIndex={stop ? 0 : -1}
          placeholder={hint}
          value={text ?? ""}
          {...{ onFocus, onInput, onKeyDown, onPaste }}
        />
      </div>
      {takes !== undefined && <b data-many={takes > 1}>{tally(takes, "card")}</b>}
      {text !== undefined && (
        <Button
          look="bare"
          aria-label={`Delete ${noun} ${index + 1}`}
          tabIndex={stop ? 0 : -1}
          onClick={() => leave((below ?? index + 1) - 1)}
        >
          <X />
        </Button>
      )}
      {flaw && <p id={reason}>{flaw}</p>}
    </li>
  );
}
