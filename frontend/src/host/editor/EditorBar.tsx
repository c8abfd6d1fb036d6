import { ChevronRight, FlaskConical, History, Play, Printer, Redo2, Sparkles, Undo2, Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { shelfOf } from "../../games/shelves";
import { notify } from "../../ui/notices";
import { AccessDialog } from "../assistants/AccessDialog";
import { Button } from "../controls/Button";
import { useDesktopEvents } from "../events";
import { onEnter as onEnterKey } from "../keys";
import { ExportDialog } from "../library/ExportDialog";
import { play } from "../library/play";
import { printSheet } from "../library/printing";
import { steer } from "../outings";
import { rehearse } from "../rehearsal/rehearse";
import { useSession } from "../session";
import type { Draft } from "./draft";
import styles from "./EditorBar.module.css";
import { HistoryDialog } from "./HistoryDialog";
import { SaveStatus } from "./SaveStatus";

interface Props {
  draft: Draft;
  onLeave(): void;
  onEnter(room: string): void;
  /** The game's own buttons. */
  children: ComponentChildren;
}

export function EditorBar({ draft, onLeave, onEnter, children }: Props) {
  const session = useSession();
  const [open, setOpen] = useState<"history" | "export" | "access">();
  const { name } = draft.body.value;
  const { noun, printout, outing } = shelfOf(draft.kind);
  const close = () => setOpen(undefined);

  /** Whatever leaves the editor works from the stored document. */
  const onceSaved = (act: () => unknown) => async () => {
    if (await draft.finish()) act();
    else if (draft.autosave.state.peek() === "failed")
      notify(`Your changes are not saved yet. ${draft.autosave.failure.peek()}`);
  };
  const start = (game: typeof play) =>
    onceSaved(async () => {
      const room = await game(session, draft.id);
      if (!room) return;
      onEnter(room);
      // A rehearsal comes back to the editor, and a game to the library.
      if (game === play) onLeave();
    });
  const openConsole = onceSaved(() => {
    steer(draft.id);
    onLeave();
  });
  const rename = (typed: string) =>
    draft.change(
      (body) => {
        body.name = typed;
      },
      { field: "name" },
    );
  useDesktopEvents({ library: onceSaved(onLeave) });

  return (
    <header class={styles.bar}>
      <Button look="bare" onClick={onceSaved(onLeave)}>
        {session.owner ? "Library" : "Console"} <ChevronRight />
      </Button>
      <h1 class={styles.name} data-name={name}>
        <input
          aria-label={`Name of the ${noun}`}
          dir="auto"
          size={1}
          maxLength={1000}
          value={name}
          onInput={(event) => rename(event.currentTarget.value)}
          onClick={({ currentTarget }) => name.startsWith("Untitled") && currentTarget.select()}
          onKeyDown={onEnterKey(() => document.querySelector<HTMLElement>('[aria-current="location"]')?.focus())}
        />
      </h1>
      <SaveStatus draft={draft} />
      <Button look="bare" aria-label="Undo" title="Undo" disabled={!draft.steps.canUndo} onClick={() => draft.undo()}>
        <Undo2 />
      </Button>
      <Button look="bare" aria-label="Redo" title="Redo" disabled={!draft.steps.canRedo} onClick={() => draft.redo()}>
        <Redo2 />
      </Button>
      <Button look="bare" aria-label="History" title="History" onClick={onceSaved(() => setOpen("history"))}>
        <History />
      </Button>
      {session.owner && (
        <Button
          look="bare"
          aria-label="Access"
          title="Access for assistants and scripts"
          onClick={() => setOpen("access")}
        >
          <Sparkles />
        </Button>
      )}
      {printout && (
        <Button
          look="bare"
          aria-label={printout}
          title={printout}
          onClick={onceSaved(() => printSheet(session, draft.id))}
        >
          <Printer />
        </Button>
      )}
      {children}
      <Button aria-label="Export" title="Export" onClick={onceSaved(() => setOpen("export"))}>
        <Upload /> <span>Export</span>
      </Button>
      {!outing && (
        <Button aria-label="Rehearse" title="Rehearse with simulated players" onClick={start(rehearse)}>
          <FlaskConical /> <span>Rehearse</span>
        </Button>
      )}
      {session.owner && (
        <Button look="primary" onClick={outing ? openConsole : start(play)}>
          <Play fill="currentColor" /> Host this {noun}
        </Button>
      )}
      {open === "history" && <HistoryDialog draft={draft} onClose={close} />}
      {open === "access" && <AccessDialog entry={{ id: draft.id, name }} onClose={close} />}
      {open === "export" && <ExportDialog entry={{ id: draft.id, name }} onClose={close} />}
    </header>
  );
}
