import { Plus, X } from "lucide-preact";
import { Component } from "preact";
import { Button } from "../../../host/controls/Button";
import { counted } from "../../../ui/words";
import styles from "./Card.module.css";
import { linesOf, piles } from "./cards";
import type { Pen } from "./pen";

interface Props {
  pen: Pen;
  index: number;
  /** The last line has none, and becomes a card with its first letter. */
  text?: string;
  flaw?: string;
  /** How many cards answer it, if it is a question. */
  takes?: number;
  current: boolean;
  /** Whether Tab stops here. */
  stop: boolean;
  /** The indices of its neighbours in the list. */
  above?: number;
  below?: number;
  onVisit(index: number): void;
}

/** A card's line in its list. It is drawn again only when it changes, and not at each letter of another. */
export class Card extends Component<Props> {
  override shouldComponentUpdate(next: Props) {
    return Object.entries(next).some(([name, value]) => value !== this.props[name as keyof Props]);
  }

  override render() {
    return <Line {...this.props} />;
  }
}

function Line({ pen, index, text, flaw, takes, current, stop, above, below, onVisit }: Props) {
  const { pile } = pen;
  const { one, noun, hint } = piles[pile];
  const reason = `flaw-${pile}-${index}`;

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, repeat, currentTarget: field } = event;
    const wraps = field.clientHeight > 2 * Number.parseFloat(getComputedStyle(field).lineHeight);
    const caretAt = (end: number) => !wraps || field.selectionStart === end;
    if (key === "Enter") pen.next(index);
    else if (key === "ArrowUp" && above !== undefined && caretAt(0)) pen.go(above);
    else if (key === "ArrowDown" && below !== undefined && caretAt(field.value.length)) pen.go(below);
    // A key that is held down stops at the empty card, and does not eat the ones before it.
    else if (key === "Backspace" && !text && !repeat) leave(above ?? index);
    else return;
    event.preventDefault();
  }

  function leave(to: number) {
    if (text !== undefined) pen.remove(index);
    pen.go(to);
  }

  function onPaste(event: ClipboardEvent) {
    const lines = linesOf(event.clipboardData?.getData("text/plain") ?? "");
    if (lines.length < 2) return;
    event.preventDefault();
    pen.paste(index, lines);
  }

  function onInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }) {
    // A spreadsheet ends even a single cell with a line break.
    if (!pen.write(index, field.value.replace(/[\r\n]+$/, ""))) field.value = "";
  }

  return (
    <li class={styles.card} data-flawed={flaw !== undefined}>
      <small>{text === undefined ? <Plus /> : index + 1}</small>
      <div data-text={text || hint}>
        <textarea
          rows={1}
          dir="auto"
          aria-label={text === undefined ? `Next ${noun}` : `${one} ${index + 1}`}
          aria-current={current ? "location" : undefined}
          aria-invalid={flaw !== undefined}
          aria-describedby={flaw && reason}
          tabIndex={stop ? 0 : -1}
          placeholder={hint}
          value={text ?? ""}
          onFocus={() => onVisit(index)}
          onInput={onInput}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
      </div>
      {takes !== undefined && <b data-many={takes > 1}>{counted(takes, "card")}</b>}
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
