import { Check, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import { Button } from "../../../player/Button";
import { Action } from "../../../player/scene/Action";
import { Confirmation } from "../../../player/scene/Confirmation";
import { Cue } from "../../../player/scene/Cue";
import { useRemembered } from "../../../player/scene/remembered";
import { Scene } from "../../../player/scene/Scene";
import { counted } from "../../../ui/words";
import type { Commands, HandCard, Play, PlayerView, Question } from "../blanks.gen";
import { spoken } from "../filling";
import { type Blanks, blankOf, emptyBlanks, withCard, withoutCard } from "./blanks";
import { Cards } from "./Cards";
import { HeldCard } from "./HeldCard";
import { bossName } from "./names";
import { QuestionCard } from "./QuestionCard";
import { WriteIn } from "./WriteIn";

/** The hand of a player who is to fill the blanks. */
export function Hand({ view: { prompt, tv, hand, can }, question }: { view: PlayerView; question: Question }) {
  const send = useSend<Commands>(prompt);
  const [blanks = emptyBlanks(question.takes), setBlanks] = useRemembered<Blanks>("blanks.choice", [
    tv.round,
    question,
    hand,
  ]);
  const [writingOn, setWritingOn] = useState<number>();
  const [swapping, setSwapping] = useState(false);

  const words = blanks.map((play) => play?.text?.trim() ?? hand.find(({ card }) => card === play?.card)?.text);
  const open = words.findIndex((text) => !text);
  const writing = blanks.find((play) => play && (play.card === writingOn || play.text?.trim() === ""));
  const several = question.takes > 1;

  function choose({ card, writeIn }: HandCard) {
    const laid = blanks[blankOf(blanks, card)];
    if (writeIn) write(laid ?? { card, text: "" });
    else if (laid) takeBack(card);
    else setBlanks(withCard(blanks, { card }));
  }

  function write(play: Play) {
    setBlanks(withCard(blanks, play));
    setWritingOn(play.card);
  }

  function takeBack(card: number | undefined) {
    setBlanks(withoutCard(blanks, card));
    setWritingOn(undefined);
  }

  if (swapping) {
    return (
      <Confirmation
        icon={RefreshCw}
        title="Swap your hand?"
        line={`You get ${counted(hand.length, "new card")}, but sit this round out and cannot win its trophy.`}
        no="Keep it"
        yes="Swap and sit out"
        onNo={() => setSwapping(false)}
        onYes={() => send("swap", {})}
      />
    );
  }

  const sentence = (
    <QuestionCard question={question} cards={words} current={open} onTap={(blank) => takeBack(blanks[blank]?.card)} />
  );
  if (writing) {
    return (
      <Scene top={sentence} label="Your hand">
        <WriteIn
          text={writing.text ?? ""}
          limit={tv.limits.maxWriteIn}
          onText={(text) => write({ ...writing, text })}
          onDone={() => setWritingOn(undefined)}
          onTakeBack={() => takeBack(writing.card)}
        />
      </Scene>
    );
  }

  const plays = blanks.filter((play): play is Play => play !== null);
  const task = several ? `Choose card ${open + 1} of ${question.takes}` : "Choose a card";
  const judge = tv.settings.vote ? "Everyone votes" : `${bossName(tv)} judges`;
  return (
    <Scene
      top={
        <>
          {sentence}
          <Cue title={open < 0 ? "Happy with that?" : `${task} · ${judge}`} spoken={spoken(question, words)} />
        </>
      }
      label="Your hand"
      foot={
        <>
          {can.swap && (
            <Button quiet onClick={() => setSwapping(true)}>
              Swap
            </Button>
          )}
          <Action disabled={open >= 0} onAct={() => send("submit", { plays })}>
            {several ? "Play these cards" : "Play this card"}
          </Action>
        </>
      }
    >
      <Cards words={hand.map(({ text }) => text)}>
        {hand.map((held) => {
          const at = blankOf(blanks, held.card);
          const badge = at >= 0 && (several ? at + 1 : <Check />);
          return (
            <HeldCard key={held.card} held={held} written={words[at]} badge={badge} onChoose={() => choose(held)} />
          );
        })}
      </Cards>
    </Scene>
  );
}
