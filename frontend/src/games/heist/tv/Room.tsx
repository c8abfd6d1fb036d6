import { ArrowRight, Footprints } from "lucide-preact";
import { Fit } from "../../../tv/Fit";
import { classes } from "../../../ui/classes";
import { Picture } from "../art/Picture";
import { nameOf } from "../cards";
import type { TVView } from "../heist.gen";
import { Doorway } from "./Doorway";
import { bearing, neighboursOf } from "./places";
import styles from "./Room.module.css";

/** A room of the floor plan, with its passages and the doors in its right and lower walls. */
export function Room({ card, view }: { card: number; view: TVView }) {
  const { cards, passages, players, exits = [] } = view;
  const face = cards[card];
  const here = players.find(({ seat }) => seat === view.active)?.room;
  const exit = exits.includes(card);
  const beyondReach = exits.length > 0 && !exit && card !== here;
  const { east, south } = neighboursOf(card);
  const opensTo = (other: number) => (card === here && exits.includes(other)) || (other === here && exit);
  return (
    <li class={classes(styles.room, exit && styles.exit, beyondReach && styles.beyondReach)}>
      {face && <Picture face={face} card={card} class={styles.picture} />}
      <div class={styles.plate}>
        {exit && <Footprints role="img" aria-label="One move away" />}
        <Fit>{face?.name}</Fit>
      </div>
      <div class={styles.passages}>
        {passages.map(([one, other], at) => {
          const far = card === one ? other : one;
          return (
            (card === one || card === other) && (
              <b
                key={far}
                class={styles.passage}
                data-passage={at}
                role="img"
                aria-label={`Passage to ${nameOf(cards, far)}`}
              >
                Passage {"AB"[at]}{" "}
                <ArrowRight strokeWidth={3} style={{ transform: `rotate(${bearing(card, far)}deg)` }} />
              </b>
            )
          );
        })}
      </div>
      {east !== undefined && <Doorway wall="east" open={opensTo(east)} />}
      {south !== undefined && <Doorway wall="south" open={opensTo(south)} />}
    </li>
  );
}
