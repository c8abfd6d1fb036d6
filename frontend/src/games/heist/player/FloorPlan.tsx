import { cardsOf } from "../cards";
import type { PlayerView } from "../heist.gen";
import styles from "./FloorPlan.module.css";
import { PassageSign } from "./PassageSign";
import { Room } from "./Room";

interface Props {
  view: PlayerView;
  /** The room that is picked, but not yet gone to. */
  goal?: number;
  onGoal(room: number | undefined): void;
}

/** The nine rooms, with the doors between them. */
export function FloorPlan({ view, goal, onGoal }: Props) {
  const { passages } = view.tv;
  return (
    <div class={styles.plan}>
      <ul aria-label="Rooms">
        {cardsOf.room.map((room) => (
          <li key={room}>
            <Room
              view={view}
              room={room}
              picked={room === goal}
              onPick={() => onGoal(room === goal ? undefined : room)}
            />
          </li>
        ))}
      </ul>
      {passages.length > 0 && (
        <p aria-hidden="true">
          Secret {passages.length > 1 ? "passages" : "passage"}:
          {passages.map((ends, passage) => (
            <span key={ends.join()}>
              <PassageSign passage={passage} /> to <PassageSign passage={passage} />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
