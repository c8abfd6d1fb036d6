import type { Summary } from "../../connection/protocol.gen";
import { ask } from "../controls/Question";
import { useFetched } from "../fetched";
import { useSession } from "../session";
import { ResumeBanner } from "./ResumeBanner";

export function UnfinishedGames({ hidden, onEnter }: { hidden: boolean; onEnter(room: string): void }) {
  const session = useSession();
  const [games, refresh] = useFetched<Summary[]>("/api/rooms?over", 5000);

  async function resume({ id }: Summary) {
    if (await session.attempt("POST", `/api/rooms/${id}/resume`)) onEnter(id);
  }

  async function discard({ id, title, stage }: Summary) {
    const question =
      stage === "over"
        ? {
            title: "Close the room?",
            text: "Its players are sent home, and must scan again for another game. The result stays in History.",
            yes: "Close the room",
          }
        : {
            title: `Give up “${title}”?`,
            text: "Its players are sent home, and it cannot be resumed. Nothing leaves your library.",
            yes: "Give up the game",
          };
    if (!(await ask({ ...question, danger: true }))) return;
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
