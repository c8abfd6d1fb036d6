import { X } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { money } from "../../../ui/words";
import type { Slot, Tile } from "../quiz.gen";
import styles from "./BoardTile.module.css";

interface Props {
  tile: Tile;
  category: string;
  currency: string;
  pointedAt: boolean;
  onPick?(slot: Slot): void;
}

/** A clue's value, or once it has been played, who won it. */
export function BoardTile({ tile: { slot, value, played, winner }, category, currency, pointedAt, onPick }: Props) {
  const style = classes(styles.tile, played ? styles.played : styles.unplayed, pointedAt && styles.pointedAt);
  if (played) {
    return (
      <div class={classes(style, winner && styles.won)}>
        {winner ? <Portrait of={winner} class={styles.portrait} /> : <X class={styles.cross} />}
        <div class={styles.label}>
          <Fit class={styles.winner}>{winner?.name ?? "No one"}</Fit>
        </div>
      </div>
    );
  }
  const price = (
    <Fit class={styles.value}>
      <small>{currency}</small>
      {value}
    </Fit>
  );
  if (!onPick) return <div class={style}>{price}</div>;
  return (
    <button
      type="button"
      class={style}
      aria-label={`${category}, ${money(value, currency)}`}
      onClick={() => onPick(slot)}
    >
      {price}
    </button>
  );
}
