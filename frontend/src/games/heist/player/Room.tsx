import { Check, Footprints } from "lucide-preact";
import { isolated, listed } from "../../../ui/words";
import { nameOf } from "../cards";
import type { PlayerView } from "../heist.gen";
import { Art } from "./Art";
import { standingOf } from "./marks";
import { PassageSign } from "./PassageSign";
import { Pawn } from "./Pawn";
import styles from "./Room.module.css";

interface Props {
  view: PlayerView;
  room: number;
  picked: boolean;
  onPick(): void;
}

/** A room on the map, with whoever is in it. It is a button while this player can go there. */
export function Room({ view, room, picked, onPick }: Props) {
  const { tv, can, seat } = view;
  const name = nameOf(tv.cards, room);
  const here = tv.players.filter((player) => player.room === room);
  const passages = tv.passages.flatMap((ends, at) =>
    ends.includes(room) ? { at, to: ends.find((end) => end !== room) } : [],
  );
  const standing = standingOf(view, room);
  const innocent = standing === "held" || standing === "cleared";
  const label = [
    name,
    innocent && "Ruled out",
    here.length > 0 && `Here: ${listed(here.map((player) => (player.seat === seat ? "you" : isolated(player.name))))}`,
    ...passages.map(({ to }) => `Secret passage to ${nameOf(tv.cards, to)}`),
  ]
    .filter(Boolean)
    .join(". ");

  const open = can.move?.includes(room);
  const Step = picked ? Check : Footprints;
  const inside = (
    <>
      <Art tv={tv} card={room} class={styles.picture} />
      <span class={styles.floor}>
        {open && <Step class={styles.step} />}
        <span class={styles.pawns} data-crowded={here.length > 2}>
          {here.map((player) => (
            <span key={player.seat} data-own={player.seat === seat}>
              <Pawn tv={tv} player={player} />
            </span>
          ))}
        </span>
        <span class={styles.signs}>
          {passages.map(({ at }) => (
            <PassageSign key={at} passage={at} />
          ))}
        </span>
      </span>
      <span class={styles.name} data-innocent={innocent}>
        <bdi>{name}</bdi>
      </span>
    </>
  );

  if (open) {
    return (
      <button type="button" class={styles.room} aria-label={`Go to ${label}`} aria-pressed={picked} onClick={onPick}>
        {inside}
      </button>
    );
  }
  const shut = can.move !== undefined && !here.some((player) => player.seat === seat);
  return (
    <div class={styles.room} role="img" aria-label={label} data-shut={shut}>
      {inside}
    </div>
  );
}
