import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { money, ordinal } from "../../../ui/words";
import type { Standing } from "../quiz.gen";
import { Names } from "./Names";
import styles from "./Step.module.css";

/** Those who share a place. */
export interface Place {
  place: number;
  holders: Standing[];
  perhapsMore: boolean;
}

const mostNamed = 4;
const finishes = [styles.first, styles.second, styles.third];

/** One step of the podium. A tie makes it wider, and its portraits smaller. */
export function Step({ place, holders, perhapsMore, currency }: Place & { currency: string }) {
  const abreast = holders.length > 3 ? Math.ceil(holders.length / 2) : holders.length;
  const named = holders.length > mostNamed ? holders.slice(0, 2) : holders;
  const rest = holders.length - named.length;
  return (
    <li
      class={classes(styles.step, finishes[place - 1], holders.length > 3 && styles.crowded, motion.rise)}
      style={{ "--abreast": abreast }}
    >
      <div class={styles.holders}>
        {holders.map((holder) => (
          <div key={holder.seat} class={styles.holder}>
            <Portrait of={holder} class={styles.portrait} />
            {place === 1 && <span class={styles.crown} />}
          </div>
        ))}
      </div>
      <div class={styles.plinth}>
        <i>{ordinal(place)}</i>{" "}
        <Fit class={styles.names}>
          <Names of={named} andOthers={perhapsMore ? "the rest" : rest > 0 ? `${rest} more` : undefined} />
        </Fit>{" "}
        <Fit class={styles.score}>{money(holders[0]?.score ?? 0, currency)}</Fit>
      </div>
    </li>
  );
}
