import { Cue } from "../../../player/scene/Cue";
import { Scene } from "../../../player/scene/Scene";
import type { PlayerRow, PlayerView, Question } from "../blanks.gen";
import { spoken } from "../filling";
import { whoIsAwaited } from "./names";
import { QuestionCard } from "./QuestionCard";
import { Roster } from "./Roster";

interface Props {
  view: PlayerView;
  question: Question;
  me?: PlayerRow;
}

/** For whoever has no card to play, while others still have. */
export function WaitingForCards({ view, question, me }: Props) {
  const { tv, played } = view;
  return (
    <Scene
      top={
        <>
          <QuestionCard grand question={question} cards={played} />
          <Cue title={titleOf(view, me)} line={whoIsAwaited(tv)} spoken={spoken(question, played)} />
        </>
      }
      label="The table"
    >
      <Roster players={tv.players} seat={me?.seat} />
    </Scene>
  );
}

function titleOf({ tv, played }: PlayerView, me: PlayerRow | undefined): string {
  if (played) return played.length > 1 ? "Your cards are in" : "Your card is in";
  if (!me || me.doing === "late") return "The others are choosing";
  if (me.doing === "swapped") return "You have a new hand for next round";
  return me.boss && !tv.settings.vote ? "You’re the boss: read it out" : "You have too few cards for this one";
}
