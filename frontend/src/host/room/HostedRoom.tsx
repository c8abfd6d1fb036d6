import { useEffect } from "preact/hooks";
import { useConnection, useSend } from "../../connection/context";
import type { Commands, Desk, View } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { useModule } from "../../ui/lazy";
import { ask } from "../controls/Question";
import { closeDialog, dialog, openDialog } from "../dialogs";
import { useDesktopEvents } from "../events";
import { useKeys } from "../keys";
import { StandIns } from "../rehearsal/StandIns";
import { useSession } from "../session";
import { useLocalBuzzers } from "./buzzers";
import { ChecklistDialog } from "./Checklist";
import { CohostDialog } from "./CohostDialog";
import { DoorDialog } from "./DoorDialog";
import styles from "./HostedRoom.module.css";
import { type Hosting, HostingContext } from "./hosting";
import { LocalPlayerDialog } from "./LocalPlayerDialog";
import { NextGameDialog } from "./NextGameDialog";
import { giveUpSeat, ownSeat } from "./ownSeat";
import { SeatFrame } from "./SeatFrame";
import { useScreens } from "./screens";
import { TakeSeatDialog } from "./TakeSeatDialog";
import { TvDialog } from "./TvDialog";

interface Props {
  id: string;
  room: View;
  desk: Desk;
  onLeave(): void;
}

/** What every game's panel has around it: pause and undo, the TV, the door and the co-hosts. */
export function HostedRoom({ id, room, desk, onLeave }: Props) {
  const session = useSession();
  const online = useConnection().online.value;
  const game = useModule(games[room.kind]?.host);
  const send = useSend<Commands>(desk.undo?.prompt);
  const { onStage, setOnStage, checkScreen } = useScreens(id, room, desk, game?.candid);
  const seat = ownSeat(id);
  const running = room.stage === "playing" && !room.clock.paused;
  useEffect(() => closeDialog, []);
  useLocalBuzzers(desk, session.owner);
  useEffect(() => {
    if (game && !game.candid) giveUpSeat(id); // Whoever sees the answers cannot play.
  }, [game, id]);

  async function togglePause() {
    if (running) await send("pause", {});
    else if (room.clock.paused && (await checkScreen())) await send("resume", {});
  }

  async function leaveGame() {
    const text = "It is saved, and waits in the library until you resume it.";
    if (running && !(await ask({ title: "Pause the game and leave?", text, yes: "Pause and leave" }))) return;
    if (running) void send("pause", {}).then(onLeave);
    else onLeave();
  }

  function endRehearsal() {
    onLeave(); // First, or this page would be told that its game is over.
    void session.attempt("DELETE", `/api/rooms/${id}`);
  }

  const leave = desk.rehearsal ? endRehearsal : leaveGame;
  const undo = desk.undo && (() => void send("undo", {}));
  const hosting: Hosting = {
    id,
    room,
    desk,
    send,
    onStage,
    setOnStage,
    checkScreen,
    togglePause,
    undo,
    leave: session.owner ? leave : undefined,
    nextGame: session.owner && !desk.rehearsal ? openDialog("next") : undefined,
  };
  useKeys({
    p: togglePause,
    v: session.owner && (() => setOnStage(!onStage)),
    "Ctrl+z": undo,
    u: () => send("room.volume", { level: room.volume?.level ?? 0, muted: !room.volume?.muted }),
    "?": openDialog("shortcuts"),
  });
  useDesktopEvents({
    library: leave,
    tv: () => session.attempt("POST", "/api/desktop/tv"),
    stage: () => setOnStage(!onStage),
    hostFromPhone: openDialog("cohost"),
    shortcuts: openDialog("shortcuts"),
  });

  return (
    <HostingContext.Provider value={hosting}>
      {game && (onStage ? <game.Stage room={room} /> : <game.Panel room={room} />)}
      {onStage && seat && <SeatFrame seat={seat} hidden />}
      {game && desk.rehearsal && session.owner && <StandIns act={game.act} />}
      {!online && (
        <p class={styles.offline} role="status">
          Reconnecting to Parlor… The game is saved.
        </p>
      )}
      {dialog.value === "tv" && <TvDialog />}
      {dialog.value === "cohost" && <CohostDialog />}
      {dialog.value === "door" && <DoorDialog />}
      {dialog.value === "local" && <LocalPlayerDialog />}
      {dialog.value === "next" && <NextGameDialog />}
      {dialog.value === "seat" && <TakeSeatDialog />}
      {dialog.value === "checklist" && <ChecklistDialog />}
    </HostingContext.Provider>
  );
}
