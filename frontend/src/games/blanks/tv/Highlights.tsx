import type { Invite } from "../../../connection/protocol.gen";
import { Caption } from "../../../tv/Caption";
import { JoinCode } from "../../../tv/JoinCode";
import { readingTime } from "../../../tv/pages";
import { isolated } from "../../../ui/words";
import type { Win } from "../blanks.gen";
import { spoken } from "../filling";
import { QuestionCard } from "./QuestionCard";
import { useTurns } from "./turns";

/** Beyond the time that it takes to read. */
const millisToLaugh = 2000;
const unfilled = { pieces: ["The best card of the night was ", "."], takes: 1 };

interface Props {
  wins: Win[];
  /** Opens with the sentence that ended the game, which the room has not yet seen win. */
  fromLast: boolean;
  invite?: Invite;
}

/** The winning sentences, one after another, going round. */
export function Highlights({ wins, fromLast, invite }: Props) {
  const winAt = (turn: number) => wins[(turn + (fromLast ? wins.length - 1 : 0)) % wins.length];
  const turn = useTurns((turn) => {
    const win = winAt(turn);
    return win && readingTime(spoken(win.question, win.cards)) + millisToLaugh * (turn === 0 ? 2 : 1);
  });
  const win = winAt(turn);
  const opening = fromLast && turn === 0;
  const words = win
    ? { who: win.winner, label: labelOf(win, opening), headline: `Played by ${isolated(win.winner.name)}` }
    : { label: "No round was won", headline: "We may never know" };
  return (
    <>
      <QuestionCard key={win?.round} question={win?.question ?? unfilled} cards={win?.cards} won={opening} />
      <Caption {...words}>
        <JoinCode invite={invite} />
      </Caption>
    </>
  );
}

function labelOf({ round, byLot, left }: Win, last: boolean): string {
  return [last ? "The last word" : `Round ${round}`, byLot && "drawn by lot", left && "its player had left"]
    .filter(Boolean)
    .join(" · ");
}
