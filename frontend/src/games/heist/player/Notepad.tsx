import { Search } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { cardsOf, kinds, nameOf, questions } from "../cards";
import type { Commands, Notepad as Pad, PlayerView } from "../heist.gen";
import { Box } from "./Box";
import { Legend } from "./Legend";
import { standingOf } from "./marks";
import styles from "./Notepad.module.css";
import { Pawn } from "./Pawn";
import { usePencil } from "./pencil";
import { Switch } from "./Switch";

/** Who holds what: a row for each card, and a column for each player and for the hidden cards. */
export function Notepad({ view, notepad }: { view: PlayerView; notepad: Pad }) {
  const { tv, seat } = view;
  const send = useSend<Commands>();
  const pencil = usePencil(notepad);
  const holders = [...tv.players.map((player) => (player.seat === seat ? "You" : player.name)), "Hidden"];
  return (
    <div class={styles.notepad}>
      <Switch label="Mark what follows from the clues" on={notepad.assist ?? false} onSwitch={(on) => send("assist", { on })} />
      <Legend />
      <table>
        <thead>
          <tr>
            <th scope="col">Who has it?</th>
            {holders.map((holder, column) => {
              const player = tv.players[column];
              return (
                <th key={player?.seat ?? "hidden"} scope="col">
                  {player ? <Pawn tv={tv} player={player} /> : <Search />}
                  <bdi>{holder}</bdi>
                </th>
              );
            })}
          </tr>
        </thead>
        {kinds.map((kind) => (
          <tbody key={kind}>
            <tr>
              <th scope="rowgroup" colSpan={holders.length + 1}>
                {questions[kind]}
              </th>
            </tr>
            {cardsOf[kind].map((card) => (
              <tr key={card} data-standing={standingOf(view, card)}>
                <th scope="row">
                  <bdi>{nameOf(tv.cards, card)}</bdi>
                </th>
                {holders.map((holder, column) => (
                  <td key={column}>
                    <Box
                      label={`${nameOf(tv.cards, card)}, ${holder}`}
                      mark={pencil.read(card, column)}
                      onMark={(mark) => pencil.write({ card, column, mark })}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
