import { useConnection } from "../../../connection/context";
import { useReached } from "../../../connection/time";
import type { ClueView, TVView } from "../quiz.gen";
import { ClueBanner } from "./ClueBanner";
import { ClueCard, needsRoom } from "./ClueCard";
import { Miss } from "./Miss";

const readAloud = { text: "Listen closely.\nThe host will read this one out." };
const tryOut = { text: "Try your buzzer.\nPress when it turns red." };

/** A clue of a round, or a tiebreak, from its reading to its answer. */
export function Clue({ view, clue }: { view: TVView; clue: ClueView }) {
  const reached = useReached(clue.opens);
  // A replay can be held on this very step.
  const open = useConnection().view.value?.replay ? clue.opens !== undefined : reached;
  const { question = clue.test ? tryOut : readAloud, answer, rulings = [] } = clue;
  const last = rulings[rulings.length - 1];
  const answering = view.phase === "answering";
  return (
    <>
      <ClueCard question={question} answer={answer} lit={open} />
      {last && !last.right && !answering && !clue.wager && (
        <Miss key={last.seat} ruling={last} currency={view.currency} />
      )}
      <ClueBanner view={view} clue={clue} open={open} small={needsRoom(question, answer)} />
    </>
  );
}
