import type { ComponentChildren } from "preact";
import { Frame } from "../../tv/Frame";
import { classes } from "../../ui/classes";
import { openDialog } from "../dialogs";
import { useKeys } from "../keys";
import { useHosting } from "./hosting";
import { type Hints, KeysBar } from "./KeysBar";
import { phonesConnected } from "./PausedCard";
import styles from "./StageScreen.module.css";
import { countWaiting } from "./Waiting";

interface Props {
  show: ComponentChildren;
  hints: Hints;
  /** Stands in the keys' bar. */
  aside?: ComponentChildren;
  /** How many wait for the host besides those at the door. */
  waiting?: number;
  onPlayers(): void;
  /** Dialogs. */
  children: ComponentChildren;
}

/** The host's screen as the TV. It draws only the room's own view, and the keys run the game. */
export function StageScreen({ show, hints, aside, waiting: others = 0, onPlayers, children }: Props) {
  const { room, desk, setOnStage, nextGame } = useHosting();
  const waiting = countWaiting(desk) + others;
  useKeys({ Escape: () => setOnStage(false) });
  return (
    <div class={styles.stage} data-by-phone={desk.cohosts > 0}>
      <main>
        <Frame look={room.look}>{show}</Frame>
      </main>
      <KeysBar hints={hints}>
        {aside}
        {desk.rehearsal && <b>Rehearsal</b>}
        {room.clock.paused && <span>{phonesConnected(desk)}</span>}
        {room.stage === "over" && nextGame && (
          <button type="button" class={styles.calling} onClick={nextGame}>
            Next game
          </button>
        )}
        <button type="button" class={classes(waiting > 0 && styles.calling)} onClick={onPlayers}>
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
      {children}
    </div>
  );
}
