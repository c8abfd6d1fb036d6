import type { ComponentChildren, ComponentProps } from "preact";
import { Portrait } from "../../ui/Portrait";
import { Clock } from "./Clock";
import styles from "./TopBar.module.css";

interface Props extends ComponentProps<typeof Clock> {
  guest?: { portrait: string };
  title: ComponentChildren;
  line: string;
  /** Turns it to brass, while the game waits for this player. */
  lit?: boolean;
  /** Buttons, each an icon and a word. */
  children: ComponentChildren;
}

export function TopBar({ guest, title, line, timer, lit, children }: Props) {
  return (
    <header class={styles.header} data-lit={lit}>
      {guest && <Portrait of={guest} class={styles.portrait} />}
      <p class={styles.who}>
        <b dir="auto">{title}</b>
        {line} <Clock timer={timer} />
      </p>
      {children}
    </header>
  );
}
