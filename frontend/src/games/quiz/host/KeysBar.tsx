import type { ComponentChildren } from "preact";
import { openDialog } from "../../../host/dialogs";
import { isBuzzer } from "../../../host/room/buzzers";
import { useHosting } from "../../../host/room/hosting";
import { Shortcut } from "../../../host/room/Shortcut";
import { classes } from "../../../ui/classes";
import styles from "./KeysBar.module.css";
import type { Running } from "./running";

/** The keys that do something now. */
export function KeysBar({
  quiz,
  class: extra,
  children,
}: {
  quiz: Running;
  class?: string;
  children?: ComponentChildren;
}) {
  const { room, desk, undo, togglePause, onStage } = useHosting();
  const settled = quiz.view.tv.phase === "settled";
  const hints = [
    quiz.cursor && { key: "← ↑ → ↓ Enter", label: "Pick a clue", run: undefined },
    quiz.view.can.judge && !onStage && { key: "↑ ↓ Y N", label: "Rule on an answer", run: undefined },
    // In a crowd the TV's seats change places, and a number would be a guess.
    quiz.view.can.award &&
      quiz.view.tv.count <= quiz.view.tv.seats.length && {
        key: "1 to 8",
        label: settled ? "That seat was right" : "That seat answers",
        run: undefined,
      },
    ...Object.values(quiz.actions).filter(
      (action) => action === quiz.actions.next || action?.label !== quiz.actions.next?.label,
    ),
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
