import { X } from "lucide-preact";
import { Portrait } from "../../../ui/Portrait";
import type { PlayerRow, TVView } from "../heist.gen";
import { numeralOf } from "../numeral";
import styles from "./Pawn.module.css";

interface Props {
  tv: TVView;
  player: Pick<PlayerRow, "seat" | "portrait" | "out">;
}

/** A player's portrait, as large as `--pawn`. */
export function Pawn({ tv, player }: Props) {
  const numeral = numeralOf(player, tv.players);
  return (
    <span class={styles.pawn} data-out={player.out !== undefined} aria-hidden="true">
      <Portrait of={player} />
      {player.out && <X />}
      {numeral ? <b>{numeral}</b> : null}
    </span>
  );
}
