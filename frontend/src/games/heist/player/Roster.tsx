import { X } from "lucide-preact";
import { counted, isolated } from "../../../ui/words";
import { nameOf } from "../cards";
import type { PlayerView } from "../heist.gen";
import { outWords } from "../story";
import { Pawn } from "./Pawn";
import { Row } from "./Row";

interface Props {
  view: PlayerView;
  /** For whoever may send a bot away. */
  onRemove?(seat: string): void;
}

/** The players, in the order in which they take turns and are asked for cards. */
export function Roster({ view: { tv, seat }, onRemove }: Props) {
  return (
    <ol>
      {tv.players.map((player) => (
        <Row
          key={player.seat}
          lead={<Pawn tv={tv} player={player} />}
          name={player.name}
          details={[
            player.seat === seat && "You",
            player.bot ? "Bot" : player.program && "Program",
            player.captain && "Captain",
            player.away && "Away",
            player.cards !== undefined && counted(player.cards, "card"),
            player.out
              ? `Out: ${outWords[player.out].toLowerCase()}`
              : player.room !== undefined && isolated(nameOf(tv.cards, player.room)),
          ]}
          aside={
            player.bot &&
            onRemove && (
              <button type="button" aria-label={`Remove ${player.name}`} onClick={() => onRemove(player.seat)}>
                <X />
              </button>
            )
          }
        />
      ))}
    </ol>
  );
}
