import { CardBack } from "../../../tv/CardBack";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import { Picture } from "../art/Picture";
import { kinds, questions } from "../cards";
import type { Face, Theory } from "../heist.gen";
import styles from "./Trio.module.css";

interface Props {
  cards: Face[];
  /** Without one, the cards lie face down. */
  theory?: Theory;
  /** Its font size is that of the names, and --pace the time from one card to the next. */
  class?: string;
}

/** A suspect, a weapon and a room, dealt one after another into all the height that a flex column has left. */
export function Trio({ cards, theory, class: extra }: Props) {
  return (
    <ul class={classes(styles.trio, extra)}>
      {kinds.map((kind, at) => {
        const card = theory?.[kind] ?? -1;
        const face = cards[card];
        return (
          <li
            key={kind}
            class={classes(styles.card, motion.pop)}
            style={{ "--turn": `calc(${at} * var(--pace, 0.5))` }}
          >
            <div class={styles.window}>
              {face ? (
                <Picture face={face} card={card} class={styles.picture} />
              ) : (
                <CardBack mark="?" class={styles.back} />
              )}
            </div>
            <Fit class={styles.name}>{face?.name ?? `${questions[kind]}?`}</Fit>
          </li>
        );
      })}
    </ul>
  );
}
