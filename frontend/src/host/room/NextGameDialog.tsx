import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry, PlayRequest } from "../../connection/protocol.gen";
import { shelfOf, shelves } from "../../games/shelves";
import { counted } from "../../ui/words";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { closeDialog } from "../dialogs";
import { useFetched } from "../fetched";
import { steer } from "../outings";
import { useSession } from "../session";
import { GameChoices } from "./GameChoices";
import { useHosting } from "./hosting";

/** Moves the room to another game, with everyone still seated. */
export function NextGameDialog() {
  const session = useSession();
  const { id, room, leave } = useHosting();
  const [query, setQuery] = useState("");
  const [entries] = useFetched<Entry[]>(`/api/library?q=${encodeURIComponent(query)}`);

  async function play(entry: Entry) {
    const wanted: PlayRequest = { id: entry.id, room: id };
    if (await session.attempt("POST", "/api/rooms", wanted)) closeDialog();
  }

  async function goOut(entry: Entry) {
    if (!(await session.attempt("POST", `/api/hunts/${entry.id}/tv`))) return;
    closeDialog();
    steer(entry.id);
    leave?.();
  }

  const choose = (entry: Entry) => (shelfOf(entry.kind).outing ? goOut(entry) : play(entry));
  return (
    <Dialog
      title={room.stage === "lobby" ? "Play something else" : "Next game"}
      subtitle={room.count > 0 ? `${counted(room.count, "guest")} will stay seated` : undefined}
      icon={<Shuffle />}
      width={760}
      onClose={closeDialog}
    >
      <Field label="Search the library" type="search" value={query} onValue={setQuery} data-focus />
      {entries?.length === 0 && <p>Nothing in the library has those words.</p>}
      {shelves.map(({ kind }) => (
        <GameChoices key={kind} kind={kind} entries={entries?.filter((entry) => entry.kind === kind)} onPlay={choose} />
      ))}
    </Dialog>
  );
}
