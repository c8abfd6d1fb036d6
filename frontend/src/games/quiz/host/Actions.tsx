import { Check, Undo2, X } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { useHosting } from "../../../host/room/hosting";
import { signed } from "../../../ui/words";
import styles from "./Actions.module.css";
import type { Running } from "./running";

/** The host's buttons. The big ones are at the foot, always in the same place, under the thumb. */
export function Actions({ quiz: { view, actions } }: { quiz: Running }) {
  const { room, desk, undo, leave } = useHosting();
  const { next, right, wrong, ...lesser } = actions;
  const { gain, loss } = view.can.rule ?? {};
  const amount = (points: number | undefined, sign: number) =>
    points && <small>{signed(sign * points, view.tv.currency)}</small>;
  return (
    <div class={styles.actions}>
      <div class={styles.lesser}>
        {Object.values(lesser).map(
          (action) =>
            action &&
            action.label !== next?.label && (
              <Button key={action.key} onClick={action.run}>
                {action.label}
              </Button>
            ),
        )}
        {undo && (
          <Button class={styles.undo} onClick={undo}>
            <Undo2 /> <span>Undo {desk.undo?.label}</span>
          </Button>
        )}
      </div>
      {next && (
        <button
          type="button"
          class={styles.next}
          data-hasty={Boolean(view.can.next?.warning || right)}
          onClick={next.run}
        >
          <b>{next.label}</b> <kbd>Space</kbd>
        </button>
      )}
      {room.stage === "over" && leave && (
        <button type="button" class={styles.next} data-hasty={Boolean(actions.breakTie)} onClick={leave}>
          <b>Choose another board</b>
        </button>
      )}
      {right && wrong && (
        <div class={styles.rulings}>
          <button type="button" class={styles.wrong} onClick={wrong.run}>
            <X /> <b>Wrong {amount(loss, -1)}</b> <kbd>N</kbd>
          </button>
          <button type="button" class={styles.right} onClick={right.run}>
            <Check /> <b>Right {amount(gain, 1)}</b> <kbd>Y</kbd>
          </button>
        </div>
      )}
    </div>
  );
}
