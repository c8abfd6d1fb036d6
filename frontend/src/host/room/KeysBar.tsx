import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { openDialog } from "../dialogs";
import { isBuzzer } from "./buzzers";
import { useHosting } from "./hosting";
import styles from "./KeysBar.module.css";
import { Shortcut } from "./Shortcut";

/** Keys, and what they do now. */
export type Hints = ({ key: string; label: string; run?(): unknown } | false | undefined)[];

interface Props {
  hints: Hints;
  class?: string;
  children?: ComponentChildren;
}

/** The keys that do something now: the game's, and then the room's. */
export function KeysBar({ hints: ofGame, class: extra, children }: Props) {
  const { room, desk, undo, togglePause, onStage } = useHosting();
  const hints: Hints = [
    ...ofGame,
    undo && { key: "Ctrl Z", label: "Undo", run: undo },
    room.stage === "playing" && !room.clock.paused && { key: "P", label: "Pause", run: togglePause },
  ];
  return (
    <footer class={classes(styles.bar, extra)}>
      {hints.map(
        (hint) =>
          hint &&
          // The control panel has buttons of its own for these.
          (onStage && hint.run ? (
            <button key={hint.key} type="button" onClick={hint.run}>
              <Shortcut name={hint.key} /> {hint.label}
            </button>
          ) : (
            !isBuzzer(desk, hint.key) && (
              <span key={hint.key}>
                <kbd>{hint.key}</kbd> {hint.label}
              </span>
            )
          )),
      )}
      <div>
        {children}
        <button type="button" onClick={openDialog("shortcuts")}>
          <kbd>?</kbd> All shortcuts
        </button>
      </div>
    </footer>
  );
}
