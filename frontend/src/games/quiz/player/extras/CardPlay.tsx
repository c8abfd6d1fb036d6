import { useState } from "preact/hooks";
import { useSendOnce } from "../../../../connection/context";
import type { Guest } from "../../../../connection/protocol.gen";
import { Button } from "../../../../player/Button";
import { isolated } from "../../../../ui/words";
import { type PowerUp, powerUps } from "../../extras";
import type { Commands, Drawer, PlayerView } from "../../quiz.gen";
import { Choice } from "./Choice";
import { Rivals } from "./Rivals";

interface Props {
  view: PlayerView;
  drawer: Drawer;
  card: PowerUp;
  onPlayed(): void;
}

/** A last look at a card, which cannot be taken back. */
export function CardPlay({ view, drawer, card, onPlayed }: Props) {
  const send = useSendOnce<Commands>();
  const [target, setTarget] = useState<Guest>();
  const { name, line } = powerUps[card];
  const aimed = card === "freeze";
  const when = card === "hijack" ? "" : " It holds for the next ordinary clue.";

  async function play() {
    if (await send("playCard", { card, target: target?.seat })) onPlayed();
  }

  return (
    <Choice title={name} line={`${line}${when} The TV tells everyone.`}>
      {aimed && <Rivals prompt={view.prompt} drawer={drawer} chosen={target} onChoose={setTarget} />}
      <Button disabled={!drawer.mayPlay || (aimed && !target)} onClick={play}>
        Play {name}
        {target && ` on ${isolated(target.name)}`}
      </Button>
    </Choice>
  );
}
