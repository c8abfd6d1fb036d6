import { useReached } from "../../../connection/time";
import type { ClueView, TVView } from "../quiz.gen";
import { ClueBanner } from "./ClueBanner";
import { ClueCard, needsRoom } from "./ClueCard";
import { Miss } from "./Miss";

const readAloud = { text: "Listen closely.\nThe host will read this one out." };
const tryOut = { text: "Try your buzzer.\nPress when it turns red." };

/** A clue of a round, or a tiebreak, from its reading to its answer. */
export function Clue({ view, clue }: { view: TVView; clue: ClueView }) {
  const open = useReached(clue.opens);
  const { question = clue.test ? tryOut : readAloud, answer, rulings = [] } = clue;
  const last = rulings[rulings.length - 1];
  const answering = view.phase === "answering";
  return (
    <>
      <ClueCard
        question={question}
        answer={answer}
        // A wager clue is being answered from the start, with no buzz to stop it.
        playing={!answering || clue.wager}
        lit={open}
      />
      {last && !last.right && !answering && !clue.wager && (
        <Miss key={last.seat} ruling={last} currency={view.currency} />
      )}
      <ClueBanner view={view} clue={clue} open={open} small={needsRoom(question, answer)} />
    </>
  );
}
