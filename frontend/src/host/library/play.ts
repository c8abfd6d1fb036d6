import type { PlayRequest, Ref, Summary } from "../../connection/protocol.gen";
import { ask } from "../controls/Question";
import type { Session } from "../session";

/** Starts a game of a document, and resolves to its room, or to nothing if it was cancelled or refused. */
export async function play(session: Session, documentId: string): Promise<string | undefined> {
  const wanted: PlayRequest = { id: documentId };
  const games = await session.attempt<Summary[]>("GET", "/api/rooms");
  const occupied = games?.find((game) => game.company && game.stage === "playing");
  if (occupied) {
    const along = await ask({
      title: `Your guests are still in “${occupied.title}”`,
      text: "Bring them along, and that game is given up. Or keep it for later, and they scan the new code.",
      yes: "Bring them along",
      no: "Keep that game",
      danger: true,
    });
    if (along === undefined) return undefined;
    if (along) wanted.room = occupied.id;
  }
  return (await session.attempt<Ref>("POST", "/api/rooms", wanted))?.id;
}
