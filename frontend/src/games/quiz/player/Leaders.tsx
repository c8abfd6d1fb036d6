import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { money, ordinal } from "../../../ui/words";
import type { PlayerView } from "../quiz.gen";
import styles from "./Leaders.module.css";

export function Leaders({ view: { leaders, me, currency } }: { view: PlayerView }) {
  return (
    <ol class={styles.leaders} aria-label="Leaders">
      {leaders.map((leader) => (
        <li key={leader.seat} class={classes(leader.seat === me.seat && styles.me)}>
          <span class={styles.place}>{ordinal(leader.place)}</span>
          <Portrait of={leader} size={32} />
          <span class={styles.name}>{leader.seat === me.seat ? "You" : leader.name}</span>
          <b>{money(leader.score, currency)}</b>
        </li>
      ))}
    </ol>
  );
}
