import { Check } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { useAnnouncement } from "../../../player/announcements";
import { money } from "../../../ui/words";
import type { Column, Commands, PlayerView } from "../quiz.gen";
import styles from "./PickBoard.module.css";

/** The board on its side, a category to a row, since six titles do not fit across a phone. */
export function PickBoard({ view: { prompt, currency }, grid }: { view: PlayerView; grid: Column[] }) {
  const send = useSend<Commands>(prompt);
  useAnnouncement("Your pick", "Choose a clue.");
  return (
    <section class={styles.board}>
      <h1>Your pick</h1>
      {grid.map(({ title, tiles }) => (
        <div key={tiles[0]?.slot.column} class={styles.category}>
          <h2>{title}</h2>
          <div class={styles.tiles}>
            {tiles.map(({ slot, value, played }) => (
              <button
                key={slot.row}
                type="button"
                disabled={played}
                aria-label={`${title} for ${money(value, currency)}`}
                onClick={() => send("pick", { slot })}
              >
                {played ? <Check /> : money(value, currency)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
