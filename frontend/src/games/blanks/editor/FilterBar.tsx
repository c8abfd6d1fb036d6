import { TriangleAlert } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { SearchBox } from "../../../host/library/SearchBox";
import { counted } from "../../../ui/words";
import styles from "./FilterBar.module.css";

export interface Filter {
  words: string;
  /** Shows only the cards that cannot be played. */
  flawed: boolean;
}

interface Props {
  filter: Filter;
  /** How many cards cannot be played. */
  flaws: number;
  onFilter(filter: Filter): void;
}

export function FilterBar({ filter, flaws, onFilter }: Props) {
  const { words, flawed } = filter;
  return (
    <div class={styles.bar}>
      <SearchBox label="Search the cards" value={words} onValue={(words) => onFilter({ flawed, words })} />
      {(flaws > 0 || flawed) && (
        <p class={styles.flaws} data-any={flaws > 0}>
          {flaws > 0 && <TriangleAlert />}
          {flaws > 0 ? `${counted(flaws, "card")} cannot be played` : "Every card can be played"}
          <Button onClick={() => onFilter({ words: "", flawed: !flawed })}>
            {flawed ? "Show all cards" : `Show ${flaws === 1 ? "it" : "them"}`}
          </Button>
        </p>
      )}
    </div>
  );
}
