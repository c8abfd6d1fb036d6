import { Check, Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { doubleTap } from "../../../connection/context";
import { Button } from "../../../host/controls/Button";
import { useHosting } from "../../../host/room/hosting";
import { Shortcut } from "../../../host/room/Shortcut";
import { signed } from "../../../ui/words";
import styles from "./Actions.module.css";
import type { Running } from "./running";

/** The host's buttons. The big ones are at the foot, always in the same place, under the thumb. */
export function Actions({ quiz: { view, actions } }: { quiz: Running }) {
  const { room, desk, undo, leave } = useHosting();
  const [resting, setResting] = useState(false);
  const { next, right, wrong, secondRight, secondWrong, takeDibs, ...lesser } = actions;
  const { rule, parts } = view.can;
  const rulings = [
    { right, wrong, stakes: rule },
    { right: secondRight, wrong: secondWrong, stakes: parts?.[1] },
  ];
  const amount = (points: number | undefined, sign: number) =>
    points && <small>{signed(sign * points, view.tv.currency)}</small>;
  // The next step's button appears where the last one was, and must not take the second half of a double tap.
  const once = (run: () => unknown) => ({
    "aria-disabled": resting,
    onClick() {
      if (resting) return;
      setResting(true);
      setTimeout(() => setResting(false), doubleTap);
      run();
    },
  });

  return (
    <div class={styles.actions}>
      <div class={styles.lesser}>
        {Object.values(lesser).map(
          (action) =>
            action &&
            action.label !== next?.label && (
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
      {takeDibs && (
        <button type="button" class={styles.next} {...once(takeDibs.run)}>
          <b>{takeDibs.label}</b> <Shortcut name={takeDibs.key} />
        </button>
      )}
      {next && (
        <button
          type="button"
          class={styles.next}
          data-hasty={Boolean(view.can.next?.warning || right)}
          {...once(next.run)}
        >
          <b>{next.label}</b> <Shortcut name="Space" />
        </button>
      )}
      {room.stage === "over" && leave && (
        <button type="button" class={styles.next} data-hasty={Boolean(actions.breakTie)} {...once(leave)}>
          <b>{desk.rehearsal ? "End the rehearsal" : "Choose another board"}</b>
        </button>
      )}
      {rulings.map(
        ({ right, wrong, stakes }) =>
          right &&
          wrong && (
            <div key={right.key} class={styles.rulings} data-parts={parts !== undefined}>
              <button type="button" class={styles.wrong} {...once(wrong.run)}>
                <X />{" "}
                <b>
                  {wrong.label} {amount(stakes?.loss, -1)}
                </b>{" "}
                <Shortcut name={wrong.key} />
              </button>
              <button type="button" class={styles.right} {...once(right.run)}>
                <Check />{" "}
                <b>
                  {right.label} {amount(stakes?.gain, 1)}
                </b>{" "}
                <Shortcut name={right.key} />
              </button>
            </div>
          ),
      )}
    </div>
  );
}
