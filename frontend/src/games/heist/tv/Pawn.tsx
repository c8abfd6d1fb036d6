import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { PlayerRow } from "../heist.gen";
import { Numeral } from "./Numeral";
import styles from "./Pawn.module.css";
import { spotOf } from "./places";

interface Props {
  player: PlayerRow;
  /** Those on the plan, and all who were dealt in. */
  among: PlayerRow[];
  table: PlayerRow[];
  active: boolean;
}

/** A player on the floor plan. */
export function Pawn({ player, among, table, active }: Props) {
  const { across, down, crowded } = spotOf(player, among);
  return (
    <div
      class={classes(styles.stand, active && styles.active, crowded && styles.crowded)}
      style={{ transform: `translate(${across * 100}%, ${down * 100}%)` }}
    >
      <span class={styles.pawn}>
        <Portrait of={player} class={styles.portrait} />
        <Numeral of={player} table={table} class={styles.numeral} />
      </span>
    </div>
  );
}
