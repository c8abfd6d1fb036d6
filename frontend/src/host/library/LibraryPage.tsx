import { ClipboardPaste, Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry, Ref, Summary } from "../../connection/protocol.gen";
import { notify } from "../../ui/notices";
import { Button } from "../controls/Button";
import { ask } from "../controls/Question";
import { Row } from "../controls/Row";
import { Section } from "../controls/Section";
import { useDesktopEvents } from "../events";
import { useFetched } from "../fetched";
import { PasteDialog } from "../imports/PasteDialog";
import { pickFiles } from "../imports/picker";
import { useSession } from "../session";
import { BoardCard } from "./BoardCard";
import { DropZone } from "./DropZone";
import { ExportDialog } from "./ExportDialog";
import styles from "./LibraryPage.module.css";
import { play } from "./play";
import { ResumeBanner } from "./ResumeBanner";
import { Sidebar } from "./Sidebar";

interface Props {
  /** The document that was imported last. Each import is a new object, even into the same document. */
  imported?: Ref;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

export function LibraryPage({ imported, onEnter }: Props) {
  const session = useSession();
  const [entries, refreshEntries] = useFetched<Entry[]>("/api/library");
  const [unfinished, refreshUnfinished] = useFetched<Summary[]>("/api/rooms", 5000);
  const [exporting, setExporting] = useState<Entry>();
  const [pasting, setPasting] = useState(false);
  useEffect(() => {
    if (imported) void refreshEntries();
  }, [imported, refreshEntries]);
  const needsGame = () => notify("Press Play on a board first.");
  useDesktopEvents({ tv: needsGame, stage: needsGame, hostFromPhone: needsGame, shortcuts: needsGame });

  async function start({ id }: Entry) {
    const room = await play(session, id);
    if (room) onEnter(room);
  }

  async function resume({ id }: Summary) {
    if (await session.attempt("POST", `/api/rooms/${id}/resume`)) onEnter(id);
  }

  async function discard({ id, title }: Summary) {
    const text = "Its players are sent home, and it cannot be resumed. The board stays in your library.";
    if (!(await ask({ title: `Give up “${title}”?`, text, yes: "Give up the game", danger: true }))) return;
    await session.attempt("DELETE", `/api/rooms/${id}`);
    await refreshUnfinished();
  }

  async function remove({ id, name }: Entry) {
    const text = "It leaves your library. Games of it that are under way go on.";
    if (!(await ask({ title: `Delete “${name}”?`, text, yes: "Delete the board", danger: true }))) return;
    await session.attempt("DELETE", `/api/library/${id}`);
    await refreshEntries();
  }

  return (
    <div class={styles.page}>
      <Sidebar />
      <main class={styles.main}>
        <header>
          <h1>What are we playing tonight?</h1>
          <Row>
            <Button onClick={() => setPasting(true)}>
              <ClipboardPaste /> Paste cells
            </Button>
            <Button look="primary" onClick={() => pickFiles(session)}>
              <Download /> Import a board
            </Button>
          </Row>
        </header>
        {unfinished?.map((game) => (
          <ResumeBanner key={game.id} game={game} onResume={() => resume(game)} onDiscard={() => discard(game)} />
        ))}
        <Section title="Quiz boards">
          <ul class={styles.boards}>
            {entries?.map((entry) => (
              <BoardCard
                key={entry.id}
                entry={entry}
                imported={imported}
                onPlay={() => start(entry)}
                onExport={() => setExporting(entry)}
                onDelete={() => remove(entry)}
              />
            ))}
          </ul>
        </Section>
        <DropZone />
      </main>
      {exporting && <ExportDialog entry={exporting} onClose={() => setExporting(undefined)} />}
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </div>
  );
}
