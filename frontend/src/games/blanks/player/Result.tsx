import { Trophy } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import { counted } from "../../../ui/words";
import type { Commands, PlayerRow, PlayerView, TVView, Win } from "../blanks.gen";
import { spoken } from "../filling";
import { Card } from "./Card";
import { Cards } from "./Cards";
import { bossName, namesOf } from "./names";
import { QuestionCard } from "./QuestionCard";
import styles from "./Result.module.css";
import { Roster } from "./Roster";

/** Who won the round, with what, and how everyone stands. */
export function Result({ view: { prompt, tv, can }, win, me }: { view: PlayerView; win: Win; me?: PlayerRow }) {
  const send = useSend<Commands>(prompt);
  const { winner, question, cards } = win;
  const { entries = [] } = tv;
  const title = winner.seat === me?.seat ? "You win the round!" : `${namesOf([winner])} wins the round`;
  const bossIsHere = tv.players.some(({ boss, away }) => boss && !away);
  return (
    <Scene
      top={<Headline compact guest={winner} title={title} line={howOf(tv, win)} spoken={spoken(question, cards)} />}
      label="Result"
      foot={
        can.next ? (
          <Action onAct={() => send("next", {})}>Next round</Action>
        ) : (
          <p class={styles.next}>
            {bossIsHere ? `${bossName(tv)} starts the next round.` : "The next round starts soon."}
          </p>
        )
      }
    >
      <QuestionCard grand question={question} cards={cards} />
      <Roster players={tv.players} seat={me?.seat} ranked />
      {tv.settings.vote && (
        <Cards words={entries.map(({ cards }) => cards.join(""))}>
          {[...entries.entries()].map(([at, { cards, votes = 0, won }]) => (
            <Card key={at} words={cards} note={counted(votes, "vote")} badge={won && <Trophy />} />
          ))}
        </Cards>
      )}
    </Scene>
  );
}

function howOf({ entries, settings }: TVView, { byLot, left }: Win): string {
  const votes = entries?.find(({ won }) => won)?.votes;
  const voted =
    votes && (byLot ? `Tied on ${counted(votes, "vote")}, and drawn by lot.` : `With ${counted(votes, "vote")}.`);
  const unvoted = byLot && `${settings.vote ? "Nobody voted" : "The boss made no pick"}, so it was drawn by lot.`;
  return [voted || unvoted, left && "They have left, so no trophy is given."].filter(Boolean).join(" ");
}
