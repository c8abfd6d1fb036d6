import type { View } from "../../../connection/protocol.gen";
import { Fit } from "../../../tv/Fit";
import { Hall } from "../../../tv/Hall";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import type { TVView } from "../blanks.gen";
import { mishaps } from "./commentary";
import { Seat } from "./Seat";
import styles from "./ShortHanded.module.css";

/** A game that has too few players to go on, so the door is back. */
export function ShortHanded({ room, view }: { room: View; view: TVView }) {
  const { players, limits, mishap } = view;
  const wanted = limits.minPlayers - players.filter(({ bot, away }) => !bot && !away).length;
  const wifi = !room.locked && room.invite?.wifiQr;
  return (
    <Hall room={room}>
      <header class={classes(styles.notice, surfaces.plaque, surfaces.pinned, wifi && styles.besideWifi)}>
        <Fit as="h1" class={classes(styles.title, surfaces.headline)}>
          Waiting for {wanted > 1 ? `${wanted} more players` : "one more player"}
        </Fit>
        <Fit as="p" class={styles.reason}>
          {mishap && `${mishaps[mishap]}\n`}
          Blanks needs {limits.minPlayers}. Hands and trophies are kept.
        </Fit>
      </header>
      <ul class={styles.seats} aria-label="Players">
        {players.map((player) => (
          <Seat key={player.seat} player={player} view={view} compact />
        ))}
      </ul>
    </Hall>
  );
}
