import type { Entry } from "../../connection/protocol.gen";
import { partsOf, shelfOf } from "../../games/shelves";
import { useModule } from "../../ui/lazy";
import { Section } from "../controls/Section";
import styles from "./GameChoices.module.css";

const mostShown = 8;

interface Props {
  kind: string;
  entries?: Entry[];
  onPlay(entry: Entry): void;
}

/** What the library holds for one game, the newest first. */
export function GameChoices({ kind, entries = [], onPlay }: Props) {
  const game = useModule(partsOf(kind));
  const readable = entries.filter(({ outline }) => outline);
  if (!game || readable.length === 0) return null;
  const more = readable.length - mostShown;
  const shelf = shelfOf(kind);
  const aside = more > 0 ? `${more} more: search to find them` : shelf.outing && "Guests scan its own code";
  return (
    <Section title={shelf.game} aside={aside}>
      <ul class={styles.choices}>
        {readable.slice(0, mostShown).map((entry) => (
          <li key={entry.id}>
            <button type="button" aria-label={`Play ${entry.name}`} onClick={() => onPlay(entry)}>
              <b dir="auto">{entry.name}</b>
              <small>{game.describe(entry.outline)}</small>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
