import type { PlayRequest, Ref } from "../../connection/protocol.gen";
import type { Session } from "../session";

/** Opens a rehearsal of a document, and resolves to its room. A refusal is shown as a notice. */
export async function rehearse(session: Session, documentId: string): Promise<string | undefined> {
  const wanted: PlayRequest = { id: documentId, rehearsal: true };
  return (await session.attempt<Ref>("POST", "/api/rooms", wanted))?.id;
}
