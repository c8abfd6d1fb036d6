import { useEffect, useState } from "preact/hooks";
import type { Opened, Ref } from "../../connection/protocol.gen";
import { partsOf, shelfOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import { useAssisted } from "../assistants/news";
import { useWindowEvent } from "../events";
import { shortcutOf } from "../keys";
import { useSession } from "../session";
import { Conflict } from "./Conflict";
import { Deleted } from "./Deleted";
import { Draft } from "./draft";
import { EditorBar } from "./EditorBar";
import styles from "./EditorPage.module.css";

interface Props {
  id: string;
  /** The document that was imported last, which may be this one. */
  imported?: Ref;
  /** Opens another document, or without one the library. */
  onEdit(id?: string): void;
  onEnter(room: string): void;
}

/** The frame around a game's editor: saving, undo, history, and the ways out. */
export function EditorPage({ id, imported, onEdit, onEnter }: Props) {
  const session = useSession();
  const [draft, setDraft] = useState<Draft>();
  const game = useModule(useModule(partsOf(draft?.kind))?.editor);
  useEffect(() => {
    void session.attempt<Opened>("GET", `/api/library/${id}`).then((opened) => {
      if (opened) setDraft(new Draft(session, opened));
      else onEdit();
    });
  }, [session, id, onEdit]);
  useEffect(() => () => draft?.autosave.close(), [draft]);
  useEffect(() => {
    if (imported?.id === id) void draft?.autosave.refresh();
  }, [imported, id, draft]);
  // A hunt is written on a phone and a laptop at once, and each is in front all the while.
  useEffect(() => {
    if (!draft || !shelfOf(draft.kind).outing) return;
    const timer = setInterval(() => draft.autosave.state.peek() === "saved" && draft.autosave.refresh(), 3000);
    return () => clearInterval(timer);
  }, [draft]);
  useAssisted(() => draft?.autosave.refresh());
  useWindowEvent("focus", () => draft?.autosave.refresh());
  useWindowEvent("blur", () => draft?.finish());
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    if (!draft || document.querySelector("dialog[open]")) return;
    const act = {
      "Ctrl+z": () => (event.shiftKey ? draft.redo() : draft.undo()),
      "Ctrl+y": () => draft.redo(),
      "Ctrl+s": () => draft.finish(),
    }[shortcutOf(event)];
    // AltGr, which types letters, comes as Ctrl and Alt.
    if (!act || event.altKey) return;
    event.preventDefault();
    void act();
  });

  if (!draft || !game) return null;
  return (
    <div class={styles.page}>
      <EditorBar draft={draft} onLeave={() => onEdit()} onEnter={onEnter}>
        {game.HouseRules && <game.HouseRules draft={draft} />}
      </EditorBar>
      <game.Editor draft={draft} />
      {draft.autosave.state.value === "conflict" && <Conflict draft={draft} />}
      {draft.autosave.state.value === "deleted" && <Deleted draft={draft} onEdit={onEdit} />}
    </div>
  );
}
