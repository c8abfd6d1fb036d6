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
  const holders = [
    ...tv.players.map((player) => ({ key: player.seat, name: player.seat === seat ? "You" : player.name, player })),
    { key: "", name: "Hidden", player: undefined },
  ];
  return (
    <div class={styles.notepad}>
      <Switch
        label="Mark what follows from the clues"
        hint="Or tap any empty box to mark it yourself."
        on={notepad.assist ?? false}
        onSwitch={(on) => send("assist", { on })}
      />
      <table>
        <thead>
          <tr>
            <th scope="col">Who has it?</th>
            {holders.map(({ key, name, player }) => (
              <th key={key} scope="col">
                {player ? <Pawn tv={tv} player={player} /> : <Search />}
                <bdi>{name}</bdi>
              </th>
            ))}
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
                {holders.map(({ key, name }, column) => (
                  <td key={key}>
                    <Box
                      label={`${nameOf(tv.cards, card)}, ${name}`}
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
      <Legend />
    </div>
  );
}
