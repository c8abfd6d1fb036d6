import { Button } from "../../../player/Button";
import { Cue } from "../../../player/scene/Cue";
import { Leaving } from "../../../player/scene/Leaving";
import { Rules } from "../../../player/scene/Rules";
import { Scene } from "../../../player/scene/Scene";
import type { PlayerRow, PlayerView } from "../blanks.gen";
import { ruleSheet } from "../ruleSheet";
import { Cards } from "./Cards";
import { HeldCard } from "./HeldCard";
import { Roster } from "./Roster";

export type SheetName = "hand" | "scores" | "rules" | "leaving";

interface Props {
  name: SheetName;
  view: PlayerView;
  me?: PlayerRow;
  /** The game is waiting for this player. */
  urgent: boolean;
  onSheet(sheet: SheetName | undefined): void;
}

/** What a player can turn to at any time. The game goes on behind it. */
export function Sheet({ name, view: { tv, hand }, me, urgent, onSheet }: Props) {
  const close = () => onSheet(undefined);
  if (name === "leaving") {
    const line = `You give up your ${hand.length > 0 ? "hand and your seat" : "seat"}. If you join again, you start afresh.`;
    return <Leaving line={line} onStay={close} />;
  }
  const title = { hand: "Your hand", scores: `First to ${tv.settings.trophies} trophies`, rules: "How to play" }[name];
  return (
    <Scene
      top={<Cue title={title} line={urgent ? "It’s your move." : undefined} />}
      label={title}
      onEscape={close}
      foot={
        <>
          {name !== "hand" && (
            <Button quiet onClick={() => onSheet("leaving")}>
              Leave the game
            </Button>
          )}
          <Button onClick={close}>Back</Button>
        </>
      }
    >
      {name === "rules" && <Rules rules={ruleSheet(tv)} />}
      {name === "scores" && <Roster players={tv.players} seat={me?.seat} ranked />}
      {name === "hand" && (
        <Cards words={hand.map(({ text }) => text)}>
          {hand.map((held) => (
            <HeldCard key={held.card} held={held} />
          ))}
        </Cards>
      )}
    </Scene>
  );
}
