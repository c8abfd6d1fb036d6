import type { Entry, PlayerView } from "../heist.gen";
import { rowOf, toldTo } from "./evidence";
import styles from "./Log.module.css";
import { Pawn } from "./Pawn";

interface Turn {
  began: Entry;
  deeds: Entry[];
}

function turnsOf(log: Entry[]): Turn[] {
  const turns: Turn[] = [];
  for (const entry of log) {
    if (entry.what === "turn") turns.unshift({ began: entry, deeds: [] });
    else turns[0]?.deeds.push(entry);
  }
  return turns;
}

/** Every turn so far, the latest first. */
export function Log({ view }: { view: PlayerView }) {
  return (
    <ol class={styles.log}>
      {turnsOf(view.tv.log ?? []).map(({ began, deeds }) => {
        const player = rowOf(view, began.seat);
        return (
          <li key={began.turn}>
            {player && <Pawn tv={view.tv} player={player} />}
            <div>
              <h2>{toldTo(view, began)}</h2>
              {deeds.map((deed) => (
                <p key={`${deed.what} ${deed.seat}`} data-what={deed.what}>
                  {toldTo(view, deed)}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
