import { Placard } from "../../../player/Placard";
import { money, ordinal } from "../../../ui/words";
import type { PlayerView } from "../quiz.gen";
import { Leaders } from "./Leaders";

export function FinalPlace({ view }: { view: PlayerView }) {
  const { me, leaders, currency } = view;
  const first = me.place === 1;
  const victory = leaders[1]?.place === 1 ? "Tied for first!" : "You won!";
  return (
    <Placard
      guest={me}
      tone={first ? "brass" : undefined}
      title={first ? victory : `${ordinal(me.place)} place`}
      line={`You finished with ${money(me.score, currency)}. Thanks for playing.`}
    >
      <Leaders view={view} />
    </Placard>
  );
}
