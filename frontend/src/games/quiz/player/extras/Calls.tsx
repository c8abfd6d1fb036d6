import { useState } from "preact/hooks";
import { useSendOnce } from "../../../../connection/context";
import { Portrait } from "../../../../ui/Portrait";
import { counted, isolated, money } from "../../../../ui/words";
import type { Commands, Drawer, ExtrasView, PlayerView, SpareClue } from "../../quiz.gen";
import { winOrLose } from "../stakes";
import styles from "./Calls.module.css";
import { useInvitation } from "./invitation";
import { keepKeysApart } from "./keys";

interface Props {
  view: PlayerView;
  extras: ExtrasView;
  drawer: Drawer;
  last: SpareClue;
}

/**
 * Who can be called out. A call is confirmed in the top row, where neither a thumb that is still buzzing nor a
 * double tap on a suspect lands.
 */
export function Calls({ view: { currency }, extras, drawer: { suspects = [], calls = 0 }, last }: Props) {
  const send = useSendOnce<Commands>();
  const [seat, setSeat] = useState<string>();
  const chosen = suspects.find((suspect) => suspect.seat === seat);
  useInvitation(extras.callout ? [] : suspects.map(({ name }) => name));

  return (
    <section class={styles.calls} aria-label="Callouts" onKeyDown={keepKeysApart(false)}>
      <ul>
        {suspects.map((suspect) => (
          <li key={suspect.seat}>
            <button
              type="button"
              aria-pressed={suspect === chosen}
              onClick={() => setSeat(suspect === chosen ? undefined : suspect.seat)}
            >
              <Portrait of={suspect} size={32} />
              <span>
                <b>
                  {suspect === chosen
                    ? "Confirm above, or tap to cancel"
                    : `Call out ${isolated(suspect.name)}: ${suspect.right ? "cheated?" : "missed on purpose?"}`}
                </b>{" "}
                {winOrLose(suspect, currency)}
                {suspect.onBait && `, or ${money(suspect.onBait, currency)} if it’s bait`}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {chosen ? (
        <button
          type="button"
          class={styles.confirm}
          onClick={() => send("callOut", { seat: chosen.seat, slot: last.slot })}
        >
          Yes, call out {isolated(chosen.name)}
        </button>
      ) : (
        <h2>
          Smell a trick? <span>{counted(calls, "call")} left</span>
        </h2>
      )}
    </section>
  );
}
