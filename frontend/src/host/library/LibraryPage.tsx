import { useState } from "preact/hooks";
import type { Ref } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import { notify } from "../../ui/notices";
import { useDesktopEvents } from "../events";
import { HistoryPage } from "../history/HistoryPage";
import { BinPage } from "./BinPage";
import { DropVeil } from "./DropVeil";
import styles from "./LibraryPage.module.css";
import { ShelfPage } from "./ShelfPage";
import { type Place, Sidebar } from "./Sidebar";

// The covers are fetched while the host signs in, not after the list has come. `useModule` deals with a failure.
shelfOf()
  .parts()
  .catch(() => undefined);

const loadAssistants = () => import("../assistants/AssistantsPage");

interface Props {
  place: Place;
  /** The game whose shelf the library shows. */
  kind?: string;
  onGo(place: Place): void;
  onShelf(kind: string): void;
  /** The document that was imported last. Each import is a new object, even into the same document. */
  imported?: Ref;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

export function LibraryPage({ place, kind, onGo, onShelf, imported, onEnter, onEdit }: Props) {
  const shelf = shelfOf(kind);
  const [search, setSearch] = useState("");
  useModule(shelf.parts);
  const assistants = useModule(place === "assistants" ? loadAssistants : undefined);
  const needsGame = () => notify(`Press Play on a ${shelf.noun} first.`);
  useDesktopEvents({
    library: () => onGo("shelf"),
    tv: needsGame,
    stage: needsGame,
    hostFromPhone: needsGame,
    shortcuts: needsGame,
  });

  function go(to: Place, game = shelf.kind) {
    setSearch("");
    onShelf(game);
    onGo(to);
  }

  return (
    <div class={styles.page}>
      <Sidebar place={place} shelf={shelf} onGo={go} />
      <main key={`${place} ${shelf.kind}`} class={styles.main}>
        {place === "shelf" && (
          <ShelfPage
            shelf={shelf}
            search={search}
            onSearch={setSearch}
            onShelf={onShelf}
            imported={imported}
            onEnter={onEnter}
            onEdit={onEdit}
          />
        )}
        {place === "history" && <HistoryPage />}
        {assistants && <assistants.AssistantsPage />}
        {place === "bin" && <BinPage />}
      </main>
      <DropVeil />
    </div>
  );
}
