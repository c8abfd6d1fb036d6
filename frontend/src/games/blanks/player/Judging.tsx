import { Check } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import { Cue } from "../../../player/scene/Cue";
import { useRemembered } from "../../../player/scene/remembered";
import { Scene } from "../../../player/scene/Scene";
import type { Commands, PlayerView, Question } from "../blanks.gen";
import { spoken } from "../filling";
import { Card } from "./Card";
import { Cards } from "./Cards";
import { bossName, whoIsAwaited } from "./names";
import { QuestionCard } from "./QuestionCard";

/** So many entries, and a question of so many characters, leave room to set it large. */
const few = 4;
const short = 100;

/** The boss picks, or everyone votes: first a tap, which sets the entry into the sentence, and then the button. */
export function Judging({ view, question }: { view: PlayerView; question: Question }) {
  const { prompt, tv, can, voted } = view;
  const { entries = [], settings } = tv;
  const send = useSend<Commands>(prompt);
  const [tapped = -1, tap] = useRemembered<number>("blanks.choice", [tv.round, entries]);
  const judges = can.pick || can.vote;
  const chosen = judges ? tapped : (voted ?? -1);
  const cards = entries[chosen]?.cards;
  const own = settings.vote ? view.own : undefined;
  const line = settings.vote && !judges ? whoIsAwaited(tv) : undefined;
  const roomy = entries.length <= few && spoken(question).length <= short;
  return (
    <Scene
      top={
        <>
          <QuestionCard grand={roomy} question={question} cards={cards} />
          <Cue title={titleOf(view)} line={line} spoken={spoken(question, cards)} />
        </>
      }
      label="Entries"
      foot={
        judges && (
          <Action disabled={!cards} onAct={() => send(can.vote ? "vote" : "pick", { entry: chosen })}>
            {can.vote ? "Vote for this one" : "This one wins"}
          </Action>
        )
      }
    >
      <Cards words={entries.map(({ cards }) => cards.join(""))}>
        {[...entries.keys()].map((at) => (
          <Card
            key={at}
            words={entries[at]?.cards}
            note={at === own ? "Yours" : at === voted ? "Your vote" : settings.vote && `Number ${at + 1}`}
            badge={at === chosen && <Check />}
            onChoose={judges && at !== own ? () => tap(at) : undefined}
          />
        ))}
      </Cards>
    </Scene>
  );
}

function titleOf({ tv, can, voted }: PlayerView): string {
  if (can.pick) return "Pick the best";
  if (can.vote) return "Vote for the best";
  if (voted !== undefined) return "Your vote is in";
  return tv.settings.vote ? "The votes are coming in" : `${bossName(tv)} is picking the best`;
}
