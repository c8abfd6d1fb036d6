import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import { money, ordinal } from "../../../ui/words";
import type { PlayerView } from "../quiz.gen";
import styles from "./Header.module.css";

export function Header({
  view: { me, count, currency },
  children,
}: {
  view: PlayerView;
  children?: ComponentChildren;
}) {
  return (
    <header class={styles.header}>
      <Portrait of={me} class={styles.portrait} />
      <p class={styles.who}>
        <b>{me.name}</b> {ordinal(me.place)} of {count}
      </p>
      <strong class={classes(styles.score, me.score < 0 && styles.owing)} data-score={me.score}>
        {money(me.score, currency)}
      </strong>
      {children}
    </header>
  );
}
