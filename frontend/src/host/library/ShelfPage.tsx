import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { browserMemory } from "../../connection/memory";
import type { Creating, Entry, Ref } from "../../connection/protocol.gen";
import type { GameShelf } from "../../games/shelves";
import { AccessDialog } from "../assistants/AccessDialog";
import { useAssisted } from "../assistants/news";
import { ask } from "../controls/Question";
import { PasteDialog } from "../imports/PasteDialog";
import { steer } from "../outings";
import { rehearse } from "../rehearsal/rehearse";
import { useSession } from "../session";
import { DamageReminder } from "../settings/DamageReminder";
import { DropZone } from "./DropZone";
import { type EntryActions, EntryCard } from "./EntryCard";
import { ExportDialog } from "./ExportDialog";
import { FoundElsewhere } from "./FoundElsewhere";
import { ListHeading } from "./ListHeading";
import { sorted, standingOn, useListing } from "./listing";
import { NothingFound } from "./NothingFound";
import { play } from "./play";
import { printSheet } from "./printing";
import { RenameDialog } from "./RenameDialog";
import { Shelf, type Spot } from "./Shelf";
import { ShelfHeader } from "./ShelfHeader";
import { save } from "./saving";
import { type News, Toast } from "./Toast";
import { UnfinishedGames } from "./UnfinishedGames";
import { UnfinishedHunts } from "./UnfinishedHunts";
import { Welcome } from "./Welcome";

interface Props {
  shelf: GameShelf;
  search: string;
  imported?: Ref;
  onSearch(search: string): void;
  /** Takes the search to another game's shelf. */
  onShelf(kind: string): void;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

/** An import takes the focus once, and not each time that the host comes back to this page. */
const greeted = new WeakSet<Ref>();

/** One game's documents. */
export function ShelfPage({ shelf, search, imported, onSearch, onShelf, onEnter, onEdit }: Props) {
  const session = useSession();
  const [order, setOrder] = useState(browserMemory.get("library.order") ?? "edited");
  const [listing, refresh] = useListing(search.trim());
  const entries = useMemo(() => listing && sorted(standingOn(shelf, listing.entries), order), [shelf, listing, order]);
  const [spot, setSpot] = useState<Spot>();
  const [news, setNews] = useState<News>();
  const [renaming, setRenaming] = useState<Entry>();
  const [exporting, setExporting] = useState<Entry>();
  const [opening, setOpening] = useState<Entry>();
  const [pasting, setPasting] = useState(false);
  const creating = useRef(false);
  useAssisted(refresh);

  const show = useCallback((id: string) => refresh().then(() => setSpot({ id, on: "[data-play]" })), [refresh]);
  const backToMenu = ({ id }: Entry) => setSpot({ id, on: "[aria-haspopup]" });
  useEffect(() => {
    if (!imported || greeted.has(imported)) return;
    greeted.add(imported);
    onSearch("");
    void refresh("").then(() => setSpot({ id: imported.id, on: "[data-play]" }));
  }, [imported, onSearch, refresh]);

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

  async function shred({ id, name }: Entry) {
    const text =
      "It skips the bin. Its players, their progress, the chat, the log, its history, its invitations and its pictures " +
      "go with it, at once. Backups keep it until they rotate, and any that you saved yourself keep it for good.";
    if (!(await ask({ title: `Delete “${name}” for good?`, text, yes: "Delete for good", danger: true }))) return;
    if (!(await session.attempt("DELETE", `/api/library/${id}`))) return;
    browserMemory.set(`draft.${id}`);
    await refresh();
    setNews({ text: `“${name}” is deleted.` });
  }

  async function saveTemplate() {
    const text = shelf.template && (await save(session, { kind: shelf.kind }, shelf.template));
    if (text) setNews({ text });
  }

  function sort(chosen: string) {
    browserMemory.set("library.order", chosen);
    setOrder(chosen);
  }

  const enter = (room?: string) => room && onEnter(room);
  const actions: EntryActions = {
    play: ({ id }) => (shelf.outing ? steer(id) : play(session, id).then(enter)),
    edit: ({ id }) => onEdit(id),
    rehearse: ({ id }) => rehearse(session, id).then(enter),
    rename: setRenaming,
    duplicate: ({ id }) => create({ copyOf: id }, show),
    export: setExporting,
    print: ({ id }) => printSheet(session, id),
    access: setOpening,
    remove: shelf.outing ? shred : remove,
  };
  const paste = () => setPasting(true);
  const query = listing?.query ?? "";

  return (
    <>
      <ShelfHeader
        shelf={shelf}
        search={search}
        onSearch={onSearch}
        onPaste={paste}
        onTemplate={saveTemplate}
        onNew={() => create({ kind: shelf.kind }, onEdit)}
      />
      <UnfinishedGames hidden={query !== ""} onEnter={onEnter} />
      {!query && <UnfinishedHunts />}
      <DamageReminder />
      {entries && !query && <Welcome entries={entries} onPlay={actions.play} onRehearse={actions.rehearse} />}
      {entries && (
        <section aria-label={shelf.heading} data-query={query}>
          <ListHeading
            title={shelf.heading}
            count={entries.length}
            searched={query !== ""}
            order={order}
            onOrder={sort}
          />
          {entries.length === 0 && <NothingFound shelf={shelf} query={query} onClear={() => onSearch("")} />}
          <Shelf entries={entries} view={`${order} ${query}`} spot={spot}>
            {(entry) => <EntryCard key={entry.id} entry={entry} query={query} actions={actions} />}
          </Shelf>
        </section>
      )}
      {listing?.query && <FoundElsewhere found={listing.entries} here={shelf} onShelf={onShelf} />}
      {entries && !query && <DropZone shelf={shelf} onPaste={paste} onTemplate={saveTemplate} />}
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
      {opening && (
        <AccessDialog
          entry={opening}
          onClose={() => {
            setOpening(undefined);
            backToMenu(opening);
          }}
        />
      )}
      {pasting && <PasteDialog shelf={shelf} onClose={() => setPasting(false)} />}
    </>
  );
}
