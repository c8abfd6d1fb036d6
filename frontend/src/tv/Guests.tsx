import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Guest } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Portrait } from "../ui/Portrait";
import { Fit } from "./Fit";
import styles from "./Guests.module.css";
import motion from "./motion.module.css";
import surfaces from "./surfaces.module.css";

const tightest = { places: 45, style: styles.throng };
const table = { places: 12, style: styles.table };
const seatings = [{ places: 15, style: styles.few }, { places: 28, style: styles.many }, tightest];

interface Props {
  /** In the order they came. */
  latest: Guest[];
  count: number;
  open: boolean;
  /** Keeps to two rows, for a game of few players that has more to show. */
  small?: boolean;
}

/** The wall of portraits. They get smaller as the room fills, and in a crowd only the newest are shown. */
export function Guests({ latest, count, open, small }: Props) {
  // The last place is kept for the next guest, or for the number of the rest.
  const { places, style } = small ? table : (seatings.find((seating) => count < seating.places) ?? tightest);
  const shown = latest.slice(1 - places);
  const last = shown[shown.length - 1];
  // Whoever was there when the lobby opened has come from the game before.
  const [lastAtFirst] = useState(last?.seat);
  const newest = last?.seat === lastAtFirst ? undefined : last;
  const rest = count - shown.length;
  const vacant = open && rest === 0 ? Array.from({ length: places - count }, (_, place) => place) : [];
  return (
    <ul class={classes(styles.guests, style)} aria-label="Guests">
      {shown.map((guest) => (
        <li
          key={guest.seat}
          class={classes(motion.pop, guest === newest && styles.newest, style === styles.few && surfaces.pinned)}
        >
          <Portrait of={guest} class={styles.portrait} />
          <Fit class={styles.name}>{guest.name}</Fit>
          {guest === newest && (
            <em class={styles.justIn} aria-hidden="true">
              Just in!
            </em>
          )}
        </li>
      ))}
      {rest > 0 && (
        <li>
          <b class={styles.rest}>
            <Fit class={styles.number}>+{rest}</Fit>
          </b>{" "}
          <span class={styles.caption}>more</span>
        </li>
      )}
      {vacant.map((place) => (
        <li key={place} class={classes(place > 0 && styles.later)} aria-hidden="true">
          <span class={styles.vacant}>{place === 0 && <Plus />}</span>
          {place === 0 && <span class={styles.caption}>You?</span>}
        </li>
      ))}
    </ul>
  );
}
