import { Button } from "../../../player/Button";
import { Cue } from "../../../player/scene/Cue";
import { Leaving } from "../../../player/scene/Leaving";
import { Rules } from "../../../player/scene/Rules";
import { Scene } from "../../../player/scene/Scene";
import type { PlayerView } from "../heist.gen";
import { ruleSheet } from "../ruleSheet";
import { Case } from "./Case";

export type SheetName = "rules" | "leaving";

interface Props {
  name: SheetName;
  view: PlayerView;
  /** The game is waiting for this player. */
  urgent: boolean;
  onSheet(sheet: SheetName | undefined): void;
}

/** What a player can turn to at any time. The game goes on behind it. */
export function Sheet({ name, view: { tv, hand }, urgent, onSheet }: Props) {
  const close = () => onSheet(undefined);
  if (name === "leaving") {
    const dealtIn = hand.length > 0 && !tv.result;
    const line = dealtIn
      ? "You will be out of this game, and your cards will be shown for you."
      : "You give up your seat.";
    return <Leaving line={line} onStay={close} />;
  }
  return (
    <Scene
      top={<Cue title="How to play" line={urgent ? "It’s your move." : undefined} />}
      label="How to play"
      onEscape={close}
      foot={
        <>
          <Button quiet onClick={() => onSheet("leaving")}>
            Leave the game
          </Button>
          <Button onClick={close}>Back</Button>
        </>
      }
    >
      <Case tv={tv} />
      <Rules rules={ruleSheet(tv)} />
    </Scene>
  );
}
