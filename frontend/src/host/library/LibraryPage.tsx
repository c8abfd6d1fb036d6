import { useEffect, useState } from "preact/hooks";
import type { Ref } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { notify } from "../../ui/notices";
import { useDesktopEvents } from "../events";
import { BinPage } from "./BinPage";
import { BoardsPage } from "./BoardsPage";
import styles from "./LibraryPage.module.css";
import { type Place, Sidebar } from "./Sidebar";

// The covers are fetched while the host signs in, not after the list has come. `useModule` deals with a failure.
games.quiz?.host().catch(() => undefined);

interface Props {
  /** The document that was imported last. Each import is a new object, even into the same document. */
  imported?: Ref;
  onEnter(room: string): void;
  onEdit(id: string): void;
}

export function LibraryPage({ imported, onEnter, onEdit }: Props) {
  const [place, setPlace] = useState<Place>("boards");
  useEffect(() => {
    if (imported) setPlace("boards");
  }, [imported]);
  useModule(games.quiz?.host);
  const needsGame = () => notify("Press Play on a board first.");
  useDesktopEvents({
    library: () => setPlace("boards"),
    tv: needsGame,
    stage: needsGame,
    hostFromPhone: needsGame,
    shortcuts: needsGame,
  });

  return (
    <div class={styles.page}>
      <Sidebar place={place} onGo={setPlace} />
      <main key={place} class={styles.main}>
        {place === "bin" ? <BinPage /> : <BoardsPage imported={imported} onEnter={onEnter} onEdit={onEdit} />}
      </main>
    </div>
  );
}
