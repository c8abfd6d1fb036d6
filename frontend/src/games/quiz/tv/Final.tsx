import { Coins, Lightbulb, PenLine, Scale } from "lucide-preact";
import { Clock } from "../../../tv/Clock";
import type { FinalView, TVView } from "../quiz.gen";
import { Banner } from "./Banner";
import { ClueCard, needsRoom } from "./ClueCard";
import { FinalReveal } from "./FinalReveal";
import { RoundIntro } from "./RoundIntro";

/** One part of the Final, from the wagers to the right answer. */
export function Final({
  view: { phase, round, timer, currency, noPhones },
  final,
}: {
  view: TVView;
  final: FinalView;
}) {
  const { topics, question, answer, spotlight, done, finalists } = final;
  if (!question) {
    const headline = topics.length > 1 ? "Split your wager" : "Place your wagers";
    return (
      <>
        <RoundIntro round={round} topics={topics} short />
        <Banner icon={Coins} label={`${done} of ${finalists} have wagered`} headline={headline} />
      </>
    );
  }
  if (spotlight)
    return (
      <FinalReveal question={question} answer={answer} spotlight={spotlight} currency={currency} onPaper={noPhones} />
    );

  const small = needsRoom(question, answer);
  return (
    <>
      <ClueCard question={question} answer={answer} />
      {phase === "finalClue" && (
        <Banner
          tone="floor"
          icon={PenLine}
          label={noPhones ? "On paper, and keep it hidden" : `${done} of ${finalists} have answered`}
          headline="Write it down"
          small={small}
        >
          {timer && <Clock timer={timer} />}
        </Banner>
      )}
      {phase === "finalJudge" && (
        <Banner
          icon={Scale}
          label={noPhones ? "Have your answers ready" : "The host is reading your answers"}
          headline="Pens down"
          small={small}
        />
      )}
      {phase === "finalReveal" && <Banner icon={Lightbulb} headline="There you have it" small={small} />}
    </>
  );
}
