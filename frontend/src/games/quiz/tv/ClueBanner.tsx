import { AlarmClock, BookOpenText, ConciergeBell, Hand, Lightbulb, Trophy } from "lucide-preact";
import { Clock } from "../../../tv/Clock";
import { isolated, listed, money } from "../../../ui/words";
import type { ClueView, TVView } from "../quiz.gen";
import { Banner } from "./Banner";
import { Verdict } from "./Verdict";

interface Props {
  view: TVView;
  clue: ClueView;
  /** Whether the buzzers have opened. */
  open: boolean;
  small: boolean;
}

/** Says whose turn it is on a clue, or how it ended. */
export function ClueBanner({ view: { phase, timer, currency, noPhones }, clue, open, small }: Props) {
  const { floor, order = [], rulings = [], parts } = clue;
  const winners = rulings.filter(({ right }) => right);
  const last = winners[winners.length - 1] ?? rulings[rulings.length - 1];
  const clock = timer && <Clock timer={timer} />;

  if (floor && phase === "offering") {
    return (
      <Banner tone="floor" guest={floor} label="First Dibs: answer or pass?" headline={floor.name} small={small}>
        {clock}
      </Banner>
    );
  }
  if (floor) {
    const first = order[0]?.seat === floor.seat ? order[0] : undefined;
    const buzzed = first ? (first.by ? `${first.by} buzzed first for` : "First to the buzzer") : "Has the floor";
    const label = clue.wager ? `Playing for ${money(clue.value, currency)}` : buzzed;
    return (
      <Banner tone="floor" guest={floor} label={label} headline={floor.name} small={small}>
        {clock}
      </Banner>
    );
  }
  // Half of a two-part clue can be won while the race goes on for the other.
  const over = !parts || phase === "settled";
  if (over && winners.some(({ seat }) => seat !== last?.seat)) {
    const names = listed(winners.map(({ name }) => isolated(name)));
    return <Banner tone="right" icon={Trophy} label="A part each" headline={names} small={small} />;
  }
  if (over && last && (last.right || clue.wager)) {
    const amount = parts ? winners.reduce((sum, won) => sum + won.amount, 0) : last.amount;
    return (
      <Banner tone={last.right ? "right" : "wrong"} guest={last} headline={last.name} small={small}>
        <Verdict ruling={{ ...last, amount }} currency={currency} />
      </Banner>
    );
  }
  if (open) {
    const label = !parts ? "Buzzers are open" : winners.length > 0 ? "One part to go" : "Answer either part";
    return (
      <Banner tone="lit" icon={ConciergeBell} label={label} headline="Buzz in!" small={small}>
        {clock}
      </Banner>
    );
  }
  if (phase === "settled") {
    return <Banner icon={Lightbulb} headline={noPhones ? "Did you get it?" : "No one got it"} small={small} />;
  }
  if (noPhones && phase === "reading") return <Banner icon={Hand} headline="Who knows it?" small={small} />;
  if (phase === "timeUp") return <Banner icon={AlarmClock} headline="Time’s up" small={small} />;
  return <Banner icon={BookOpenText} label="Wait for the light" headline="Get ready…" small={small} />;
}
