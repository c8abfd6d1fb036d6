import { ChevronDown, ChevronUp, ClipboardPaste, Copy, Eraser } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../../host/controls/Button";
import { Row } from "../../../host/controls/Row";
import { inform } from "../../../ui/notices";
import { clear } from "./arrange";
import { copy, pasteCopied } from "./copying";
import { useEditing } from "./editing";
import styles from "./Inspector.module.css";
import { LivePreview } from "./LivePreview";
import { finalRound, headingAt, placeKey } from "./places";

/** The panel in which whatever is under the cursor is written. */
export function Inspector({ children }: { children: ComponentChildren }) {
  const editing = useEditing();
  const { board, cursor } = editing;
  const untitled = cursor.round === finalRound ? "The Final" : `Category ${cursor.column}`;
  const title = [headingAt(board, cursor).title || untitled, editing.price(cursor)].filter(Boolean).join(" · ");
  const noun = cursor.row > 0 ? "clue" : "category";

  function onKeyDown({ key, isComposing }: KeyboardEvent) {
    if (key === "Escape" && !isComposing) editing.focus("cell");
  }

  return (
    <aside class={styles.inspector} aria-label="Details" onKeyDown={onKeyDown}>
      <header>
        <h2 dir="auto">{title}</h2>
        <Button look="bare" aria-label="Previous" title="Previous" onClick={() => editing.advance(-1)}>
          <ChevronUp />
        </Button>
        <Button look="bare" aria-label="Next" title="Next" onClick={() => editing.advance()}>
          <ChevronDown />
        </Button>
      </header>
      <LivePreview key={placeKey(cursor)} />
      <div class={styles.fields}>
        {children}
        <Row>
          <Button look="bare" aria-label={`Copy the ${noun}`} onClick={() => copy(editing)}>
            <Copy /> Copy
          </Button>
          <Button look="bare" onClick={() => pasteCopied(editing) || inform("Copy a clue or a category first.")}>
            <ClipboardPaste /> Paste
          </Button>
          <Button
            look="bare"
            aria-label={`Clear the ${noun}`}
            onClick={() => editing.change((changed) => clear(changed, cursor), { milestone: true })}
          >
            <Eraser /> Clear
          </Button>
        </Row>
      </div>
    </aside>
  );
}
