import { Flag, Pause, Play, SlidersHorizontal, Volume2 } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { openDialog } from "../../../host/dialogs";
import { useHosting } from "../../../host/room/hosting";
import type { Running } from "./running";

/** On a phone, the buttons that a wide panel has along its top, where no thumb reaches. */
export function More({ quiz: { view, open }, onEndGame }: { quiz: Running; onEndGame(): void }) {
  const { room, togglePause } = useHosting();
  return (
    <>
      {view.can.endGame && (
        <Button big onClick={onEndGame}>
          <Flag /> End game
        </Button>
      )}
      <Button big onClick={() => open("settings")}>
        <SlidersHorizontal /> Settings
      </Button>
      <Button big onClick={openDialog("tv")}>
        <Volume2 /> TV and sound
      </Button>
      {room.stage === "playing" && (
        <Button big onClick={togglePause}>
          {room.clock.paused ? <Play /> : <Pause />} {room.clock.paused ? "Resume" : "Pause"}
        </Button>
      )}
    </>
  );
}
