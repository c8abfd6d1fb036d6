import { Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { doubleTap } from "../../connection/context";
import { Button } from "../controls/Button";
import type { Keys } from "../keys";
import styles from "./Actions.module.css";
import { useHosting } from "./hosting";
import { Shortcut } from "./Shortcut";

/** Something that the host can do now, with its key. */
export interface Action {
  label: string;
  key: string;
  run(): unknown;
}

/** An action, if it is allowed. */
export function when(allowed: unknown, key: string, label: string, run: () => unknown): Action | undefined {
  return allowed ? { key, label, run } : undefined;
}

export function keysOf(actions: (Action | undefined)[]): Keys {
  const keys: Keys = { Space: false };
  for (const action of actions) {
    if (action) keys[action.key.length === 1 ? action.key.toLowerCase() : action.key] = action.run;
  }
  return keys;
}

/** Makes a button's props. */
type Once = (run: () => unknown) => { "aria-disabled": boolean; onClick(): void };

interface Props {
  lesser: (Action | undefined)[];
  /** A hasty one is a step that the game is not waiting for. */
  steps: (false | undefined | (Action & { hasty?: boolean }))[];
  /** Set while a game that is over still has something to settle. */
  unsettled?: boolean;
  children?(once: Once): ComponentChildren;
}

/** The host's buttons. The big ones are at the foot, always in the same place, under the thumb. */
export function Actions({ lesser, steps, unsettled = false, children }: Props) {
  const { room, desk, undo, leave, nextGame } = useHosting();
  const [resting, setResting] = useState(false);
  // The next step's button appears where the last one was, and must not take the second half of a double tap.
  const once: Once = (run) => ({
    "aria-disabled": resting,
    onClick() {
      if (resting) return;
      setResting(true);
      setTimeout(() => setResting(false), doubleTap);
      run();
    },
  });
  const onward = room.stage === "over" && (desk.rehearsal ? leave : nextGame);

  return (
    <div class={styles.actions}>
      <div class={styles.lesser}>
        {lesser.map(
          (action) =>
            action && (
              <Button key={action.key} {...once(action.run)}>
                {action.label}
              </Button>
            ),
        )}
        {undo && (
          <Button class={styles.undo} title={`Undo ${desk.undo?.label}`} {...once(undo)}>
            <Undo2 /> <span>Undo {desk.undo?.label}</span>
          </Button>
        )}
      </div>
      {steps.map(
        (step) =>
          step && (
            <button key={step.key} type="button" class={styles.next} data-hasty={step.hasty} {...once(step.run)}>
              <b>{step.label}</b> <Shortcut name={step.key} />
            </button>
          ),
      )}
      {onward && (
        <button type="button" class={styles.next} data-hasty={unsettled} {...once(onward)}>
          <b>{desk.rehearsal ? "End the rehearsal" : "Next game"}</b>
        </button>
      )}
      {children?.(once)}
    </div>
  );
}
