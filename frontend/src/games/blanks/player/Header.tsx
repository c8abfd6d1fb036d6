import { BookOpen, PlayingCardsFan, Trophy } from "lucide-preact";
import type { View } from "../../../connection/protocol.gen";
import { TopBar } from "../../../player/scene/TopBar";
import type { PlayerRow, PlayerView } from "../blanks.gen";
import type { SheetName } from "./Sheet";

interface Props {
  room: View;
  view: PlayerView;
  me?: PlayerRow;
  sheet?: SheetName;
  onSheet(sheet: SheetName | undefined): void;
}

export function Header({ room, view: { tv, hand, can }, me, sheet, onSheet }: Props) {
  const opens = (name: SheetName) => ({
    "aria-expanded": sheet === name,
    onClick: () => onSheet(sheet === name ? undefined : name),
  });
  const playing = room.stage === "playing";
  const handIsUp = can.submit && !room.clock.paused;
  const target = tv.settings.trophies;
  return (
    <TopBar
      guest={room.me}
      title={room.me?.name}
      line={playing && tv.round > 0 ? `Round ${tv.round}` : "Blanks"}
      timer={tv.timer}
    >
      {hand.length > 0 && !handIsUp && (
        <button type="button" {...opens("hand")}>
          <PlayingCardsFan /> Hand
        </button>
      )}
      {playing && (
        <button type="button" aria-label={me && `Scores: you have ${me.trophies} of ${target}`} {...opens("scores")}>
          <Trophy /> {me ? `${me.trophies} of ${target}` : "Scores"}
        </button>
      )}
      <button type="button" {...opens("rules")}>
        <BookOpen /> Rules
      </button>
    </TopBar>
  );
}
