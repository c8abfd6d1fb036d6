import { Check } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { useAnnouncement } from "../../../player/announcements";
import { money } from "../../../ui/words";
import type { Commands, PickColumn, PlayerView } from "../quiz.gen";
import styles from "./PickBoard.module.css";

/** The board on its side, a category to a row, since six titles do not fit across a phone. */
export function PickBoard({ view: { prompt, currency }, grid }: { view: PlayerView; grid: PickColumn[] }) {
  const send = useSend<Commands>(prompt);
  useAnnouncement("Your pick", "Choose a clue.");
  return (
    <section class={styles.board}>
      <h1>Your pick</h1>
      {grid.map(({ title, round, column, values, played = [] }) => (
        <div key={column} class={styles.category}>
          <h2>{title}</h2>
          <div class={styles.tiles}>
            {tilesOf(values).map(({ row, value }) => (
              <button
                key={row}
                type="button"
                disabled={played.includes(row)}
                aria-label={`${title} for ${money(value, currency)}`}
                onClick={() => send("pick", { slot: { round, column, row } })}
              >
                {played.includes(row) ? <Check /> : money(value, currency)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function tilesOf(values: number[]) {
  return values.map((value, row) => ({ row, value })).filter(({ value }) => value !== 0);
}
