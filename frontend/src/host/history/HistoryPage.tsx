import { ChartLine, History, Play, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Past } from "../../connection/protocol.gen";
import { shelfOf } from "../../games/shelves";
import { Button } from "../controls/Button";
import { ask } from "../controls/Question";
import { useFetched } from "../fetched";
import { dateAndTime } from "../library/ago";
import { EmptyShelf } from "../library/EmptyShelf";
import { useSession } from "../session";
import styles from "./HistoryPage.module.css";
import { RecapDialog } from "./RecapDialog";
import { watch } from "./replays";

const pageSize = 50;

/** Every game that was played here. */
export function HistoryPage() {
  const session = useSession();
  const [games, refresh] = useFetched<Past[]>("/api/history");
  const [recapped, setRecapped] = useState<string>();
  const [shown, setShown] = useState(pageSize);

  async function erase({ id, title }: Past) {
    const text =
      "Its scores and its replay are erased, and anyone still in it is sent home. Nothing leaves your library.";
    if (!(await ask({ title: `Delete this game of “${title}”?`, text, yes: "Delete for good", danger: true }))) return;
    await session.attempt("DELETE", `/api/history/${id}`);
    await refresh();
  }

  return (
    <>
      <header>
        <h1>History</h1>
      </header>
      {games?.length === 0 && (
        <EmptyShelf icon={<History />} title="No games yet">
          <p>Every game that you host is saved here, with its recap and a replay.</p>
        </EmptyShelf>
      )}
      <ul class={styles.games} aria-label="Saved games">
        {games?.slice(0, shown).map((game) => (
          <li key={game.id}>
            <div>
              <h2 dir="auto">{game.title}</h2>
              <p>
                {shelfOf(game.kind).game} · {dateAndTime(game.playedAt)} · {game.stage !== "over" && "Not finished: "}
                {game.line}
              </p>
            </div>
            <Button onClick={() => setRecapped(game.id)}>
              <ChartLine /> Recap
            </Button>
            <Button onClick={() => watch(session, game.id)}>
              <Play /> Replay
            </Button>
            <Button look="bare" aria-label="Delete this game" title="Delete this game" onClick={() => erase(game)}>
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
      {games && games.length > shown && <Button onClick={() => setShown(shown + pageSize)}>Show earlier games</Button>}
      {recapped && <RecapDialog id={recapped} onClose={() => setRecapped(undefined)} />}
    </>
  );
}
