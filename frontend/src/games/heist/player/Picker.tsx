import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../player/Button";
import { Cue } from "../../../player/scene/Cue";
import { useRemembered } from "../../../player/scene/remembered";
import { Scene } from "../../../player/scene/Scene";
import { cardsOf, type Kind, kinds, questions } from "../cards";
import type { PlayerView, Theory } from "../heist.gen";
import { Card } from "./Card";
import { standingOf } from "./marks";
import { Slots } from "./Slots";
import { Spread } from "./Spread";

interface Props {
  view: PlayerView;
  /** What the theory is for, as a verb. */
  purpose: string;
  line: string;
  /** The cards that are not the player's to choose. */
  given?: Partial<Theory>;
  onBack(): void;
  /** The button that goes on. It has no theory until all three cards are chosen. */
  onward(theory: Theory | undefined): ComponentChildren;
}

const tags = { held: "Yours", cleared: "Ruled out", guilty: "Guilty" };

function whole({ suspect, weapon, room }: Partial<Theory>): Theory | undefined {
  return suspect === undefined || weapon === undefined || room === undefined ? undefined : { suspect, weapon, room };
}

/** Puts a theory together, one kind of card at a time. The choices are kept through a look at the notepad. */
export function Picker({ view, purpose, line, given = {}, onBack, onward }: Props) {
  const { tv, hand } = view;
  const [chosen, remember] = useRemembered<Partial<Theory>>("heist.theory", [purpose, hand, tv.turn]);
  const theory = { ...chosen, ...given };
  const open = kinds.filter((kind) => given[kind] === undefined);
  const firstGap = (cards: Partial<Theory>) => open.find((kind) => cards[kind] === undefined);
  const [kind, setKind] = useState<Kind>(firstGap(theory) ?? "suspect");

  function pick(card: number) {
    const next = { ...theory, [kind]: card };
    remember(next);
    setKind(firstGap(next) ?? kind);
  }

  return (
    <Scene
      top={
        <>
          <Cue title={`${purpose}: ${questions[kind].toLowerCase()}?`} line={line} />
          <Slots tv={tv} theory={theory} open={open} current={kind} onKind={setKind} />
        </>
      }
      label={questions[kind]}
      onEscape={onBack}
      foot={
        <>
          <Button quiet onClick={onBack}>
            Back
          </Button>
          {onward(whole(theory))}
        </>
      }
    >
      <Spread>
        {cardsOf[kind].map((card) => {
          const standing = standingOf(view, card);
          return (
            <Card
              key={card}
              tv={tv}
              card={card}
              tag={standing && tags[standing]}
              faded={standing === "held" || standing === "cleared"}
              picked={card === theory[kind]}
              onPick={() => pick(card)}
            />
          );
        })}
      </Spread>
    </Scene>
  );
}
