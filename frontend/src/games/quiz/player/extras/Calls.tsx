import { useEffect, useState } from "preact/hooks";
import { useSend } from "../../../../connection/context";
import { useAnnouncement } from "../../../../player/announcements";
import { Portrait } from "../../../../ui/Portrait";
import { counted, isolated, listed, money } from "../../../../ui/words";
import type { Commands, Drawer, ExtrasView, PlayerView, SpareClue } from "../../quiz.gen";
import { winOrLose } from "../stakes";
import styles from "./Calls.module.css";
import { keepKeysApart } from "./keys";

interface Props {
  view: PlayerView;
  extras: ExtrasView;
  drawer: Drawer;
  last: SpareClue;
}

/** Time for a screen reader to say how the clue ended first. */
const afterTheRuling = 1200;

/**
 * Who can be called out. A call is confirmed in the top row, where neither a thumb that is still buzzing nor a
 * double tap on a suspect lands.
 */
export function Calls({ view: { currency }, extras, drawer: { suspects = [], calls = 0 }, last }: Props) {
  const send = useSend<Commands>();
  const [seat, setSeat] = useState<string>();
  const chosen = suspects.find((suspect) => suspect.seat === seat);
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), afterTheRuling);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section class={styles.calls} aria-label="Callouts" onKeyDown={keepKeysApart(false)}>
      {due && !extras.callout && <Invitation names={suspects.map(({ name }) => name)} />}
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
                {extras.on.bait && `, or ${money(2 * suspect.loss, currency)} if it’s bait`}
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

function Invitation({ names }: { names: string[] }) {
  useAnnouncement(`You can call out ${listed(names)}`);
  return null;
}
