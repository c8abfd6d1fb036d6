import { Check, X } from "lucide-preact";
import { Actions } from "../../../host/room/Actions";
import styles from "../../../host/room/Actions.module.css";
import { Shortcut } from "../../../host/room/Shortcut";
import { signed } from "../../../ui/words";
import type { Running } from "./running";

/** The host's buttons, with the rulings at their foot. */
export function QuizActions({ quiz: { view, actions } }: { quiz: Running }) {
  const { next, right, wrong, secondRight, secondWrong, takeDibs, ...lesser } = actions;
  const { rule, parts } = view.can;
  const rulings = [
    { right, wrong, stakes: rule },
    { right: secondRight, wrong: secondWrong, stakes: parts?.[1] },
  ];
  const amount = (points: number | undefined, sign: number) =>
    points && <small>{signed(sign * points, view.tv.currency)}</small>;

  return (
    <Actions
      lesser={Object.values(lesser).filter((action) => action?.label !== next?.label)}
      steps={[takeDibs, next && { ...next, hasty: Boolean(view.can.next?.warning || right) }]}
      unsettled={Boolean(actions.breakTie)}
    >
      {(once) =>
        rulings.map(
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
        )
      }
    </Actions>
  );
}
