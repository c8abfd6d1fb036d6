import { useConnection } from "../../../connection/context";
import { useReached } from "../../../connection/time";
import type { ClueView, TVView } from "../quiz.gen";
import { ClueBanner } from "./ClueBanner";
import { ClueCard, needsRoom } from "./ClueCard";
import { Miss } from "./Miss";
import { Parts } from "./Parts";
import { Answers } from "./typed/Answers";
import { NumberLine } from "./typed/NumberLine";
import { TypedBanner } from "./typed/TypedBanner";

const readAloud = { text: "Listen closely.\nThe host will read this one out." };
const tryOut = { text: "Try your buzzer.\nPress when it turns red." };

/** A clue of a round, or a tiebreak, from its reading to its answer. */
export function Clue({ view, clue }: { view: TVView; clue: ClueView }) {
  const reached = useReached(clue.opens);
  // A replay can be held on this very step.
  const open = useConnection().view.value?.replay ? clue.opens !== undefined : reached;
  const { question = clue.test ? tryOut : readAloud, rulings = [], parts, typed } = clue;
  const answer = clue.partsOnly ? undefined : clue.answer;
  const pictured = needsRoom(question, answer);
  const spread = Boolean(typed?.guesses || typed?.answers || (parts && answer));
  const small = pictured || spread;
  const last = rulings[rulings.length - 1];
  const answering = view.phase === "answering";
  return (
    <>
      <ClueCard question={question} answer={answer} lit={open} spread={spread}>
        {(parts && <Parts of={parts} currency={view.currency} column={pictured} />) ||
          (typed?.guesses && <NumberLine guesses={typed.guesses} target={typed.target} />) ||
          (typed?.answers && <Answers of={typed.answers} />)}
      </ClueCard>
      {last && !last.right && !answering && !clue.wager && !typed && (
        <Miss key={last.seat} ruling={last} currency={view.currency} />
      )}
      {typed ? (
        <TypedBanner view={view} clue={clue} typed={typed} small={small} />
      ) : (
        <ClueBanner view={view} clue={clue} open={open} small={small} />
      )}
    </>
  );
}
