import type { Act, Move } from "../../../host/rehearsal/acting";
import { cardsOf, type Kind, kinds } from "../cards";
import type { PlayerView } from "../heist.gen";

/** Long enough for the host to read what is on the TV. */
const reading = 1500;

/** A simulated player lets the notepad think, and accuses once it leaves one card of each kind. */
export const act: Act = (own, _host, { luck }) => {
  const { prompt, can, notepad, tv, seat } = own.game as PlayerView;
  const oneOf = (purpose: string, choices: number[]) =>
    choices[Math.floor(luck(`${purpose} ${prompt}`) * choices.length)];
  const move = (name: string, args: object = {}): Move => ({
    prompt,
    step: name,
    after: reading * (1 + luck(`delay ${name} ${prompt}`)),
    action: { name, args },
  });

  if (can.show) return move("show", { card: oneOf("show", can.show) });
  if (!can.endTurn || !notepad) return undefined;
  if (!notepad.assist) return { ...move("assist", { on: true }), after: 0 };

  const { lacks = [], mustLack = [] } = notepad.columns.at(-1) ?? {};
  const suspected = (kind: Kind) => cardsOf[kind].filter((card) => !lacks.includes(card) && !mustLack.includes(card));
  const [suspect, weapon, room] = kinds.map((kind) => oneOf(kind, suspected(kind)));
  if (kinds.every((kind) => suspected(kind).length === 1)) return move("accuse", { suspect, weapon, room });

  const here = tv.players.find((player) => player.seat === seat)?.room ?? 0;
  if (can.move && !suspected("room").includes(here)) {
    const promising = can.move.filter((exit) => suspected("room").includes(exit));
    return move("move", { room: oneOf("move", promising.length > 0 ? promising : can.move) });
  }
  return can.suggest ? move("suggest", { suspect, weapon, room: here }) : move("endTurn");
};
