import type { ComponentChildren } from "preact";
import styles from "./Prompt.module.css";

interface Props {
  picture: ComponentChildren;
  title: string;
  children?: ComponentChildren;
}

/** What the game is waiting for, when there is nothing else to show. */
export function Prompt({ picture, title, children }: Props) {
  return (
    <div class={styles.prompt}>
      <span>{picture}</span>
      <h2 dir="auto">{title}</h2>
      <p>{children}</p>
    </div>
  );
}
