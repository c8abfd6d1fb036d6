import type { Summary } from "../../connection/protocol.gen";
import { ask } from "../controls/Question";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { ResumeBanner } from "./ResumeBanner";

export function UnfinishedGames({ hidden, onEnter }: { hidden: boolean; onEnter(room: string): void }) {
  const session = useSession();
  const [games, refresh] = useFetched<Summary[]>("/api/rooms", 5000);

  async function resume({ id }: Summary) {
    if (await session.attempt("POST", `/api/rooms/${id}/resume`)) onEnter(id);
  }

  async function discard({ id, title }: Summary) {
    const text = "Its players are sent home, and it cannot be resumed. Nothing leaves your library.";
    if (!(await ask({ title: `Give up “${title}”?`, text, yes: "Give up the game", danger: true }))) return;
    await session.attempt("DELETE", `/api/rooms/${id}`);
    await refresh();
  }

  if (hidden) return null;
  return (
    <>
      {games?.map((game) => (
        <ResumeBanner key={game.id} game={game} onResume={() => resume(game)} onDiscard={() => discard(game)} />
      ))}
    </>
  );
}
