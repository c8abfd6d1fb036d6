import type { View } from "../../../connection/protocol.gen";
import type { PlayerRow, TVView } from "../blanks.gen";
import styles from "./Bulletin.module.css";
import { Clock } from "./Clock";
import { namesOf } from "./names";

const mishaps = {
  bossLeft: "The last round lost its boss. Any cards played went back.",
  noEntries: "Nobody played a card in the last round.",
};

/** Whatever is out of the ordinary: a wait for a phone, a round that came to nothing, or why there is no hand. */
export function Bulletin({ room, tv: { hold, mishap }, me }: { room: View; tv: TVView; me?: PlayerRow }) {
  return (
    <div class={styles.bulletin}>
      <div role="status">
        {hold && <p>Waiting for {namesOf(hold.for)} to reconnect</p>}
        {mishap && !hold && <p>{mishaps[mishap]}</p>}
        {room.watching && room.stage !== "over" && <p>You’re watching. The host can give you a place.</p>}
        {me?.doing === "late" && <p>You came in mid-round. You’ll be dealt in next.</p>}
      </div>
      {/* Outside the live region, or every second would be read out. */}
      <Clock timer={hold?.timer} />
    </div>
  );
}
