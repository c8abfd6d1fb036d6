import { ChevronLeft, Maximize, Pause, Play, RotateCcw, SkipBack, SkipForward, Tv } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useConnection, useSend } from "../../connection/context";
import type { Commands, Desk, Reel, View } from "../../connection/protocol.gen";
import { games } from "../../games/games";
import { Frame } from "../../tv/Frame";
import { useModule } from "../../ui/lazy";
import { Button } from "../controls/Button";
import { Segments } from "../controls/Segments";
import { Slider } from "../controls/Slider";
import { closeDialog, dialog, openDialog } from "../dialogs";
import { useDesktopEvents } from "../events";
import { useKeys } from "../keys";
import { type Hosting, HostingContext } from "../room/hosting";
import { useFullScreen } from "../room/screens";
import { TvDialog } from "../room/TvDialog";
import { useSession } from "../session";
import styles from "./ReplayRoom.module.css";

const speeds = ["0.5", "1", "2", "4", "8"].map((speed) => [speed, `${speed}×`] as const);

interface Props {
  id: string;
  room: View;
  desk: Desk;
  reel: Reel;
  onLeave(): void;
}

/** A saved game as the room saw it, here and on every TV, with the controls of a film. */
export function ReplayRoom({ id, room, desk, reel, onLeave }: Props) {
  const session = useSession();
  const connection = useConnection();
  const send = useSend<Commands>();
  const game = useModule(games[room.kind]?.tv);
  const [full, setFull] = useState(false);
  useFullScreen(full);
  useEffect(() => closeDialog, []);

  // With no TV, this window is the one that is heard.
  const alone = !desk.screens?.some((screen) => screen.id !== "stage");
  const online = connection.online.value;
  useEffect(() => void (online && session.owner && connection.showing(alone)), [connection, session, online, alone]);

  const { paused, speed = 1 } = room.clock;
  const over = reel.step === reel.last;
  // Keys can be pressed faster than the answers come back.
  const asked = useRef<number>();
  async function seek(step: number) {
    asked.current = Math.min(reel.last, Math.max(0, step));
    const sent = asked.current;
    await send("replay.seek", { step: sent });
    if (asked.current === sent) asked.current = undefined;
  }
  const move = (steps: number) => Promise.all([send("pause", {}), seek((asked.current ?? reel.step) + steps)]);
  const togglePause = async () => {
    if (over) await seek(0);
    await send(paused || over ? "resume" : "pause", {});
  };
  const [ToggleIcon, toggleLabel] = over ? [RotateCcw, "Watch again"] : paused ? [Play, "Play"] : [Pause, "Pause"];

  useKeys({
    Space: togglePause,
    ArrowLeft: () => move(-1),
    ArrowRight: () => move(1),
    f: () => setFull(!full),
    Escape: () => (full ? setFull(false) : onLeave()),
  });
  useDesktopEvents({
    library: onLeave,
    tv: () => session.attempt("POST", "/api/desktop/tv"),
    stage: () => setFull(!full),
  });
  const hosting: Hosting = {
    id,
    room,
    desk,
    send,
    onStage: true,
    setOnStage: async (on) => setFull(on),
    checkScreen: async () => true,
    togglePause,
  };

  return (
    <HostingContext.Provider value={hosting}>
      <div class={styles.replay}>
        <main>
          <Frame look={room.look}>{game && <game.Screen room={room} />}</Frame>
        </main>
        <footer>
          <Slider label="Place in the game" max={reel.last} value={reel.step} words={reel.line} onValue={seek} />
          <Button onClick={onLeave}>
            <ChevronLeft /> Close the replay
          </Button>
          <Button look="bare" aria-label="One step back" onClick={() => move(-1)}>
            <SkipBack />
          </Button>
          <Button look="primary" aria-label={toggleLabel} onClick={togglePause}>
            <ToggleIcon />
          </Button>
          <Button look="bare" aria-label="One step on" onClick={() => move(1)}>
            <SkipForward />
          </Button>
          <Segments
            small
            label="Speed"
            options={speeds}
            value={`${speed}`}
            onValue={(to) => send("replay.speed", { speed: Number(to) })}
          />
          <p>{reel.line}</p>
          <Button onClick={openDialog("tv")}>
            <Tv /> TV and sound
          </Button>
          <Button look="bare" aria-label="Full screen" aria-pressed={full} onClick={() => setFull(!full)}>
            <Maximize />
          </Button>
        </footer>
      </div>
      {dialog.value === "tv" && <TvDialog />}
    </HostingContext.Provider>
  );
}
