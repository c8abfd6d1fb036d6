import { X } from "lucide-preact";
import { Portrait } from "../../../ui/Portrait";
import type { PlayerRow, TVView } from "../heist.gen";
import styles from "./Pawn.module.css";

interface Props {
  tv: TVView;
  player: Pick<PlayerRow, "seat" | "portrait" | "out">;
}

/** A player's portrait, as large as `--pawn`. Those who share one, as all bots do, are numbered. */
export function Pawn({ tv, player }: Props) {
  const alike = tv.players.filter(({ portrait }) => portrait === player.portrait);
  return (
    <span class={styles.pawn} data-out={player.out !== undefined} aria-hidden="true">
      <Portrait of={player} />
      {player.out && <X />}
      {alike.length > 1 && <b>{alike.findIndex(({ seat }) => seat === player.seat) + 1}</b>}
    </span>
  );
}
