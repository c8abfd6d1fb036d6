import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Tip } from "../../../host/controls/Tip";
import { counted } from "../../../ui/words";
import type { PreviewProps } from "../../games";
import type { Preview as FilePreview } from "../deck.gen";
import styles from "./Preview.module.css";
import { NewDeck } from "./preview/NewDeck";
import { Packs } from "./preview/Packs";
import { Problems } from "./preview/Problems";
import { ReadAs } from "./preview/ReadAs";
import { Totals, totalOf } from "./preview/Totals";

/** A file's decks as they will be. Their cards stay covered until asked for: the screen may be mirrored. */
export function Preview({ preview, name, problem, choices, onChoose }: PreviewProps) {
  const file = preview as FilePreview;
  const { packs = [], notes = [] } = file.reading;
  const [uncovered, setUncovered] = useState(false);
  return (
    <>
      <div class={styles.verdict}>{problem ? <Tip tone="bad">{problem}</Tip> : <Totals file={file} />}</div>
      <div class={styles.bar}>
        <ReadAs file={file} choices={choices} onChoose={onChoose} />
        <Button disabled={!!problem} onClick={() => setUncovered(!uncovered)}>
          {uncovered ? <EyeOff /> : <Eye />} {uncovered ? "Hide" : "Show"} cards
        </Button>
      </div>
      <div class={styles.panes} data-steady={packs.length > 1}>
        {packs.length > 1 && (
          <Packs packs={packs} choice={choices.packs} onChoose={(packs) => onChoose({ ...choices, packs })} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
        <section class={styles.outcome} aria-label="What is imported" tabIndex={0}>
          {[...file.decks.entries()].map(([at, deck]) => (
            <NewDeck key={at} deck={deck} name={at === 0 ? name : deck.name} file={file} uncovered={uncovered} />
          ))}
          {notes.map((note) => (
            <Tip key={note} tone="good">
              {note}
            </Tip>
          ))}
          <Problems file={file} />
        </section>
      </div>
    </>
  );
}

export function describePreview(preview: unknown): string {
  const file = preview as FilePreview;
  const cards = totalOf(file, "questions") + totalOf(file, "answers") + totalOf(file, "unplayable");
  return file.decks.length > 1 ? counted(file.decks.length, "deck") : counted(cards, "card");
}
