import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import { Cue } from "../../../player/scene/Cue";
import { Scene } from "../../../player/scene/Scene";
import { counted } from "../../../ui/words";
import type { Commands, PlayerView, Question } from "../blanks.gen";
import { spoken } from "../filling";
import { Card } from "./Card";
import { Cards } from "./Cards";
import { bossName } from "./names";
import { QuestionCard } from "./QuestionCard";

/** The entries are turned over one by one. None is marked as this player's, so the phone can be shown around. */
export function Revealing({ view: { prompt, tv, can }, question }: { view: PlayerView; question: Question }) {
  const send = useSend<Commands>(prompt);
  const { entries = [], entryCount = 0 } = tv;
  const shown = entries.length;
  const latest = entries[shown - 1]?.cards;
  const title = latest ? `Entry ${shown} of ${entryCount}` : `${counted(entryCount, "entry is", "entries are")} in`;
  const line = can.reveal ? "Read each one out." : `${bossName(tv)} turns them over.`;
  const last = tv.settings.vote ? "Start the vote" : "On to the judging";
  return (
    <Scene
      top={
        <>
          <QuestionCard grand question={question} cards={latest} />
          <Cue title={title} line={line} spoken={spoken(question, latest)} />
        </>
      }
      label="Entries"
      foot={
        can.reveal && (
          <Action step={prompt} onAct={() => send("reveal", {})}>
            {shown === entryCount ? last : `Turn over the ${latest ? "next" : "first"}`}
          </Action>
        )
      }
    >
      <Cards words={entries.map(({ cards }) => cards.join(""))}>
        {Array.from({ length: entryCount }, (_, at) => at).map((at) => (
          <Card key={at} words={entries[at]?.cards} badge={at === shown - 1 && shown} />
        ))}
      </Cards>
    </Scene>
  );
}
