import { Placard } from "../../../player/Placard";
import { money, ordinal } from "../../../ui/words";
import type { PlayerView } from "../quiz.gen";
import { Leaders } from "./Leaders";
import { OwnCard } from "./OwnCard";

export function FinalPlace({ view }: { view: PlayerView }) {
  const { me, leaders, currency } = view;
  const first = me.place === 1;
  const victory = leaders[1]?.place === 1 ? "Tied for first!" : "You won!";
  // A line may otherwise break between the minus and the currency's sign.
  const score = money(me.score, currency).replace("−", "−\u2060");
  return (
    <Placard
      tone={first ? "brass" : undefined}
      title={first ? victory : `${ordinal(me.place)} place`}
      line={`You finished with ${score}. Thanks for playing.`}
    >
      {view.card && <OwnCard card={view.card} />}
      <Leaders view={view} />
    </Placard>
  );
}
