import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import { Action } from "../../../player/scene/Action";
import { Headline } from "../../../player/scene/Headline";
import { Scene } from "../../../player/scene/Scene";
import type { Commands, PlayerView } from "../heist.gen";
import { playerName, theoryWords } from "../story";
import { Card } from "./Card";
import { lastSuggestion, rowOf, shownTo } from "./evidence";
import { Spotlight } from "./Spotlight";
import { Spread } from "./Spread";

/** The request to disprove a suggestion, with one of the cards that match it. */
export function Showing({ view, matches }: { view: PlayerView; matches: number[] }) {
  const { tv } = view;
  const send = useSend<Commands>(view.prompt);
  const choice = matches.length > 1;
  const [picked, setPicked] = useState(choice ? undefined : matches[0]);
  const asker = playerName(tv, tv.active);
  const theory = lastSuggestion(view)?.theory;
  const seen = shownTo(view, tv.active);
  return (
    <Scene
      top={
        <Headline
          guest={rowOf(view, tv.active)}
          title={`Show ${asker} a card`}
          line={theory && `They suggest ${theoryWords(tv.cards, theory)}.`}
          compact
        />
      }
      label="Your matching cards"
      foot={
        <Action
          disabled={picked === undefined}
          onAct={async () => picked !== undefined && send("show", { card: picked })}
        >
          {picked === undefined ? "Pick a card" : "Show this card"}
        </Action>
      }
    >
      <Spotlight
        caption={`${choice ? "Pick one of your matches." : "This is your only match."} Nobody else will see it.`}
      >
        <Spread>
          {matches.map((card) => (
            <Card
              key={card}
              tv={tv}
              card={card}
              tag={seen.includes(card) ? "Shown to them before" : undefined}
              picked={card === picked}
              onPick={() => setPicked(card)}
            />
          ))}
        </Spread>
      </Spotlight>
    </Scene>
  );
}
