import { BookOpenText, Lightbulb, PenLine, Ruler, Scale, Trophy } from "lucide-preact";
import { Clock } from "../../../../tv/Clock";
import { counted, isolated } from "../../../../ui/words";
import type { ClueView, TVView, TypedView } from "../../quiz.gen";
import { Banner } from "../Banner";
import { Verdict } from "../Verdict";

interface Props {
  view: TVView;
  clue: ClueView;
  typed: TypedView;
  small: boolean;
}

/** Says how far a clue that everyone types has got, or who won it. */
export function TypedBanner({ view: { phase, timer, currency }, clue, typed, small }: Props) {
  const { done, writers, target, winners = 0 } = typed;
  const ballpark = clue.kind === "ballpark";
  const rule = ballpark ? "Closest wins" : "Everyone answers";
  switch (phase) {
    case "typing":
      return (
        <Banner
          tone="floor"
          icon={PenLine}
          label={`${rule} · ${done} of ${writers} in`}
          headline={ballpark ? "Type a number" : "Type your answer"}
          small={small}
        >
          {timer && <Clock timer={timer} />}
        </Banner>
      );
    case "judging":
      return <Banner icon={Scale} label="The host is marking" headline="Pens down" small={small} />;
    case "comparing":
      return <Banner icon={Ruler} headline={typed.guesses ? "Who is closest?" : "No one guessed"} small={small} />;
    case "settled":
      break;
    default:
      return <Banner icon={BookOpenText} label={rule} headline="Get ready to type…" small={small} />;
  }

  const winner = clue.rulings?.find(({ right }) => right);
  if (!winner) return <Banner icon={Lightbulb} headline="No one got it" small={small} />;
  const alone = winners === 1;
  const many = ballpark ? counted(winners, "winner") : `${winners} of ${writers} got it`;
  return (
    <Banner
      tone="right"
      guest={alone ? winner : undefined}
      icon={alone ? undefined : Trophy}
      label={target ? `The target was ${isolated(target.text)}` : alone ? "The only one to get it" : undefined}
      headline={alone ? winner.name : many}
      small={small}
    >
      <Verdict ruling={winner} currency={currency} praise={ballpark ? "Closest!" : undefined} />
    </Banner>
  );
}
