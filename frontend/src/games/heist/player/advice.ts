import { isolated } from "../../../ui/words";
import { nameOf } from "../cards";
import type { PlayerView } from "../heist.gen";
import { playerName } from "../story";
import { lastAnswer, news, rowOf } from "./evidence";

/** What this player should do now, or else what is going on. `goal` is the room that they have picked to go to. */
export function advice(view: PlayerView, goal: number | undefined): { title: string; line: string } {
  const { tv, can, seat } = view;
  const me = rowOf(view, seat);
  const name = (card?: number) => isolated(nameOf(tv.cards, card));

  if (goal !== undefined) return { title: `Go to ${name(goal)}?`, line: "You have one move a turn." };
  if (can.move)
    return { title: "Move to a lit room on the map", line: `Or stay in ${name(me?.room)}, and suggest there.` };
  if (can.suggest) return { title: "Make a suggestion", line: `Ask the table about ${name(me?.room)}.` };
  if (can.endTurn) {
    const { holder, card } = lastAnswer(view) ?? {};
    const line = holder
      ? `${playerName(tv, holder)} showed you ${name(card)}.`
      : "Nobody could disprove your suggestion.";
    return { title: "End your turn, or accuse", line };
  }

  const line = news(view) || "Three cards are hidden. Those in a hand are innocent.";
  if (me && tv.active === seat) return { title: "A card is on its way", line };
  return { title: !me ? "Follow the case" : me.out ? "You still show cards when asked" : "Watch for clues", line };
}
