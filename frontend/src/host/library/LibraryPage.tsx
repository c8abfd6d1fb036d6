import type { Ref } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { notify } from "../../ui/notices";
import { useDesktopEvents } from "../events";
import { HistoryPage } from "../history/HistoryPage";
import { BinPage } from "./BinPage";
import { BoardsPage } from "./BoardsPage";
import styles from "./LibraryPage.module.css";
import { type Place, Sidebar } from "./Sidebar";

// The covers are fetched while the host signs in, not after the list has come. `useModule` deals with a failure.
games.quiz?.host().catch(() => undefined);

interface Props {
  place: Place;
  onGo(place: Place): void;
  /** The document that was imported last. Each import is a new object, even into the same document. */
  imported?: Ref;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

export function LibraryPage({ place, onGo, imported, onEnter, onEdit }: Props) {
  useModule(games.quiz?.host);
  const needsGame = () => notify("Press Play on a board first.");
  useDesktopEvents({
    library: () => onGo("boards"),
    tv: needsGame,
    stage: needsGame,
    hostFromPhone: needsGame,
    shortcuts: needsGame,
  });

  return (
    <div class={styles.page}>
      <Sidebar place={place} onGo={onGo} />
      <main key={place} class={styles.main}>
        {place === "boards" && <BoardsPage imported={imported} onEnter={onEnter} onEdit={onEdit} />}
        {place === "history" && <HistoryPage />}
        {place === "bin" && <BinPage />}
      </main>
    </div>
  );
}
