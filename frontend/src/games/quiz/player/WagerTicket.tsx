import { Check, TriangleAlert, X } from "lucide-preact";
import { classes } from "../../../ui/classes";
import { money } from "../../../ui/words";
import type { PlayerView, WagerRange } from "../quiz.gen";
import styles from "./WagerTicket.module.css";

interface Props {
  view: PlayerView;
  title: string;
  range: WagerRange;
  amount: number;
  allowed: boolean;
}

/** The wager so far, and where it would leave the score. */
export function WagerTicket({ view: { me, currency }, title, range, amount, allowed }: Props) {
  const shown = money(amount, currency);
  const after = (change: number) => (allowed ? money(me.score + change, currency) : "–");
  return (
    <section class={styles.ticket}>
      <h1>{title}</h1>
      <p class={classes(styles.amount, shown.length > 8 && styles.long)}>{shown}</p>
      <p class={classes(styles.range, !allowed && styles.refused)}>
        {!allowed && <TriangleAlert />} Wager {money(range.low, currency)} to {money(range.high, currency)}
      </p>
      <div class={styles.outcomes}>
        <p>
          <Check /> If right <b>{after(amount)}</b>
        </p>
        <p>
          <X /> If wrong <b>{after(-amount)}</b>
        </p>
      </div>
    </section>
  );
}
