import { useLayoutEffect, useState } from "preact/hooks";
import { tabMemory } from "../connection/memory";
import { Notice } from "../ui/Notice";
import { AboutDialog } from "./AboutDialog";
import { Callers } from "./assistants/Callers";
import { Question } from "./controls/Question";
import { dialog, openDialog } from "./dialogs";
import { EditorPage } from "./editor/EditorPage";
import { useDesktopEvents } from "./events";
import { replaying, stopWatching } from "./history/replays";
import { Imports } from "./imports/Imports";
import { LibraryPage } from "./library/LibraryPage";
import type { Imported } from "./library/listing";
import type { Place } from "./library/Sidebar";
import { NetworkDialog } from "./NetworkDialog";
import { OutingPage } from "./OutingPage";
import { OutdoorsDialog } from "./outdoors/OutdoorsDialog";
import { steer, steered } from "./outings";
import { RoomPage } from "./room/RoomPage";
import { useSession } from "./session";
import { Housekeeping } from "./settings/Housekeeping";
import { TerminalsDialog } from "./settings/TerminalsDialog";

/** The host's page: the library, an editor, a replay, a hunt's console, or the room that is being run. */
export function App() {
  const session = useSession();
  const [room, setRoom] = useState(session.invitedTo ? undefined : (session.room ?? tabMemory.get("host.room")));
  const [edited, setEdited] = useState(tabMemory.get("host.edited"));
  const [imported, setImported] = useState<Imported>();
  const [place, setPlace] = useState<Place>("shelf");
  const [shelf, setShelf] = useState(tabMemory.get("host.shelf"));
  const replay = replaying.value;
  const outing = session.invitedTo ?? steered.value;
  const theme = room || replay ? "night" : "day";
  useLayoutEffect(() => tabMemory.set("host.room", room), [room]);
  useLayoutEffect(() => document.documentElement.setAttribute("data-theme", theme), [theme]);
  useLayoutEffect(() => tabMemory.set("host.edited", edited), [edited]);
  useLayoutEffect(() => tabMemory.set("host.shelf", shelf), [shelf]);
  useDesktopEvents({ network: openDialog("network"), about: openDialog("about") });

  function showImport(document: Imported) {
    setImported(document);
    setShelf(document.kind);
    setPlace("shelf");
    steer();
  }

  function editOuting() {
    setEdited(outing);
    steer();
  }

  return (
    <>
      {replay ? (
        <RoomPage key={replay} id={replay} onLeave={() => stopWatching(session)} />
      ) : room ? (
        <RoomPage key={room} id={room} onLeave={() => setRoom(undefined)} />
      ) : edited ? (
        <EditorPage key={edited} id={edited} imported={imported} onEdit={setEdited} onEnter={setRoom} />
      ) : outing ? (
        <OutingPage key={outing} id={outing} onEdit={editOuting} />
      ) : (
        <LibraryPage
          place={place}
          kind={shelf}
          onGo={setPlace}
          onShelf={setShelf}
          imported={imported}
          onEnter={setRoom}
          onEdit={setEdited}
        />
      )}
      {session.owner && <Imports deferred={(room ?? replay) !== undefined} onImported={showImport} />}
      {dialog.value === "network" && <NetworkDialog />}
      {dialog.value === "terminals" && <TerminalsDialog onEnter={room || replay || edited ? undefined : setRoom} />}
      {dialog.value === "outdoors" && <OutdoorsDialog />}
      {dialog.value === "about" && <AboutDialog />}
      {session.owner && <Housekeeping />}
      {session.owner && !room && !replay && <Callers />}
      <Question />
      <Notice />
    </>
  );
}
