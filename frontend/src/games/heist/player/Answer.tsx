import { SearchCheck } from "lucide-preact";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import { nameOf } from "../cards";
import type { PlayerView } from "../heist.gen";
import { playerName } from "../story";
import { Card } from "./Card";
import { type Finding, rowOf } from "./evidence";
import { Spotlight } from "./Spotlight";
import { Spread } from "./Spread";
import { Trio } from "./Trio";

interface Props {
  view: PlayerView;
  answer: Finding;
  onNoted(): void;
}

/** What came of this player's suggestion. It stays until they have taken it in. */
export function Answer({ view, answer: { theory, holder, card }, onNoted }: Props) {
  const { tv } = view;
  const foot = <Action onAct={async () => onNoted()}>Got it</Action>;
  if (card === undefined) {
    return (
      <Scene
        top={
          <Headline
            icon={SearchCheck}
            title="Nobody can disprove it"
            line="No other player holds any of these."
            compact
          />
        }
        label="Your suggestion"
        foot={foot}
      >
        <Spotlight caption="Any that is not in your own hand is one of the hidden cards.">
          <Trio tv={tv} theory={theory} />
        </Spotlight>
      </Scene>
    );
  }
  const title = `${playerName(tv, holder)} shows you a card`;
  return (
    <Scene
      top={
        <Headline
          guest={rowOf(view, holder)}
          title={title}
          line="Only you can see it."
          spoken={nameOf(tv.cards, card)}
          compact
        />
      }
      label="The card shown"
      foot={foot}
    >
      <Spotlight caption="So it is not one of the hidden cards. Your notepad has crossed it off.">
        <Spread>
          <Card tv={tv} card={card} />
        </Spread>
      </Spotlight>
    </Scene>
  );
}
