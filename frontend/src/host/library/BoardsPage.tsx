import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { browserMemory } from "../../connection/memory";
import type { Creating, Entry, Ref } from "../../connection/protocol.gen";
import { PasteDialog } from "../imports/PasteDialog";
import { rehearse } from "../rehearsal/rehearse";
import { useSession } from "../session";
import { DamageReminder } from "../settings/DamageReminder";
import { type BoardActions, BoardCard } from "./BoardCard";
import { BoardsHeader } from "./BoardsHeader";
import { DropZone } from "./DropZone";
import { ExportDialog } from "./ExportDialog";
import { ListHeading } from "./ListHeading";
import { sorted, useListing } from "./listing";
import { NothingFound } from "./NothingFound";
import { play } from "./play";
import { printSheet } from "./printing";
import { RenameDialog } from "./RenameDialog";
import { Shelf, type Spot } from "./Shelf";
import { save } from "./saving";
import { type News, Toast } from "./Toast";
import { UnfinishedGames } from "./UnfinishedGames";
import { Welcome } from "./Welcome";

interface Props {
  imported?: Ref;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

/** An import takes the focus once, and not each time that the host comes back to this page. */
const greeted = new WeakSet<Ref>();

export function BoardsPage({ imported, onEnter, onEdit }: Props) {
  const session = useSession();
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState(browserMemory.get("library.order") ?? "edited");
  const [listing, refresh] = useListing(search.trim());
  const entries = useMemo(() => listing && sorted(listing.entries, order), [listing, order]);
  const [spot, setSpot] = useState<Spot>();
  const [news, setNews] = useState<News>();
  const [renaming, setRenaming] = useState<Entry>();
  const [exporting, setExporting] = useState<Entry>();
  const [pasting, setPasting] = useState(false);
  const creating = useRef(false);

  const show = useCallback((id: string) => refresh().then(() => setSpot({ id, on: "[data-play]" })), [refresh]);
  const backToMenu = ({ id }: Entry) => setSpot({ id, on: "[aria-haspopup]" });
  useEffect(() => {
    if (!imported || greeted.has(imported)) return;
    greeted.add(imported);
    setSearch("");
    void refresh("").then(() => setSpot({ id: imported.id, on: "[data-play]" }));
  }, [imported, refresh]);

  async function create(wanted: Creating, then: (id: string) => unknown) {
    if (creating.current) return; // A double click would leave a stray board behind.
    creating.current = true;
    const created = await session.attempt<Ref>("POST", "/api/library", wanted);
    creating.current = false;
    if (created) then(created.id);
  }

  async function remove({ id, name }: Entry) {
    if (!(await session.attempt("DELETE", `/api/library/${id}`))) return;
    await refresh();
    const undo = async () => {
      if (!(await session.attempt("POST", `/api/bin/${id}`))) return;
      setNews(undefined);
      await show(id);
    };
    setNews({ text: `“${name}” is in the bin.`, undo });
  }

  async function saveTemplate() {
    const text = await save(session, {}, "Blank board.csv");
    if (text) setNews({ text });
  }

  function sort(chosen: string) {
    browserMemory.set("library.order", chosen);
    setOrder(chosen);
  }

  const enter = (room?: string) => room && onEnter(room);
  const actions: BoardActions = {
    play: ({ id }) => play(session, id).then(enter),
    edit: ({ id }) => onEdit(id),
    rehearse: ({ id }) => rehearse(session, id).then(enter),
    rename: setRenaming,
    duplicate: ({ id }) => create({ copyOf: id }, show),
    export: setExporting,
    print: ({ id }) => printSheet(session, id),
    remove,
  };
  const paste = () => setPasting(true);
  const query = listing?.query ?? "";

  return (
    <>
      <BoardsHeader
        search={search}
        onSearch={setSearch}
        onPaste={paste}
        onTemplate={saveTemplate}
        onNew={() => create({ kind: "quiz" }, onEdit)}
      />
      <UnfinishedGames hidden={query !== ""} onEnter={onEnter} />
      <DamageReminder />
      {entries && !query && <Welcome entries={entries} onPlay={actions.play} onRehearse={actions.rehearse} />}
      {entries && (
        <section aria-label="Quiz boards" data-query={query}>
          <ListHeading count={entries.length} searched={query !== ""} order={order} onOrder={sort} />
          {entries.length === 0 && <NothingFound query={query} onClear={() => setSearch("")} />}
          <Shelf entries={entries} view={`${order} ${query}`} spot={spot}>
            {(entry) => <BoardCard key={entry.id} entry={entry} query={query} actions={actions} />}
          </Shelf>
        </section>
      )}
      {entries && !query && <DropZone onPaste={paste} onTemplate={saveTemplate} />}
      <Toast news={news} onClose={() => setNews(undefined)} />
      {renaming && (
        <RenameDialog
          entry={renaming}
          onRenamed={refresh}
          onClose={() => {
            setRenaming(undefined);
            backToMenu(renaming);
          }}
        />
      )}
      {exporting && (
        <ExportDialog
          entry={exporting}
          onClose={() => {
            setExporting(undefined);
            backToMenu(exporting);
          }}
        />
      )}
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </>
  );
}
