import type { View } from "../../../connection/protocol.gen";
import { openDialog } from "../../../host/dialogs";
import { useKeys } from "../../../host/keys";
import { useHosting } from "../../../host/room/hosting";
import { phonesConnected } from "../../../host/room/PausedCard";
import { countWaiting } from "../../../host/room/Waiting";
import { Frame } from "../../../tv/Frame";
import { classes } from "../../../ui/classes";
import { Show } from "../tv/Show";
import { KeysBar } from "./KeysBar";
import { Voice } from "./rehearsal/Voice";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";
import styles from "./Stage.module.css";
import { unplaced } from "./teams/lineup";

/** The host's screen as the TV. It draws only the room's own view, and the keys run the game. */
export function Stage({ room }: { room: View }) {
  const quiz = useRunning(room);
  const { desk, setOnStage } = useHosting();
  const waiting = countWaiting(desk) + unplaced(quiz.view).length;
  const byPhone = desk.cohosts > 0;
  useKeys({ Escape: () => setOnStage(false) });
  return (
    <div class={styles.stage} data-by-phone={byPhone}>
      <main>
        <Frame look={room.look}>
          <Show
            room={room}
            view={quiz.view.tv}
            cursor={byPhone ? undefined : quiz.cursor}
            onPick={quiz.cursor && quiz.pick}
          />
        </Frame>
      </main>
      <KeysBar quiz={quiz}>
        <Voice view={quiz.view} />
        {desk.rehearsal && <b>Rehearsal</b>}
        {room.clock.paused && <span>{phonesConnected(desk)}</span>}
        <button type="button" class={classes(waiting > 0 && styles.calling)} onClick={() => quiz.open("players")}>
          <kbd>S</kbd> Players{waiting > 0 && ` (${waiting} at the door)`}
        </button>
        {room.stage === "lobby" && (
          <button type="button" onClick={openDialog("cohost")}>
            Host from phone
          </button>
        )}
        <button type="button" onClick={openDialog("tv")}>
          Sound
        </button>
        <button type="button" onClick={() => setOnStage(false)}>
          <kbd>Esc</kbd> Control panel
        </button>
      </KeysBar>
      <Sheets quiz={quiz} />
    </div>
  );
}
