import { BookOpen } from "lucide-preact";
import type { View } from "../../../connection/protocol.gen";
import { TopBar } from "../../../player/scene/TopBar";
import type { PlayerView } from "../heist.gen";
import { rowOf } from "./evidence";
import styles from "./Header.module.css";
import type { SheetName } from "./Sheet";

interface Props {
  room: View;
  view: PlayerView;
  /** The game is waiting for this player. */
  awaited: boolean;
  sheet?: SheetName;
  onSheet(sheet: SheetName | undefined): void;
}

/** Whose move it is, and how long they have. Before and after play it names the phone's owner. */
export function Header({ room, view, awaited, sheet, onSheet }: Props) {
  const { tv } = view;
  const mover = rowOf(view, tv.awaited);
  const move = tv.phase === "answering" ? "move" : "turn";

  function title() {
    if (!mover) return room.me?.name;
    if (mover.seat === view.seat) return `Your ${move}`;
    return (
      <span class={styles.whose}>
        <bdi>{mover.name}</bdi>’s {move}
      </span>
    );
  }

  return (
    <TopBar
      guest={mover ?? room.me}
      title={title()}
      line={mover ? `Turn ${tv.turn} ·` : "Heist"}
      timer={tv.timer}
      lit={awaited}
    >
      <button type="button" aria-expanded={sheet !== undefined} onClick={() => onSheet(sheet ? undefined : "rules")}>
        <BookOpen /> Rules
      </button>
    </TopBar>
  );
}
