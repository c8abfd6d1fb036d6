import type { ComponentChildren } from "preact";
import styles from "./Item.module.css";

interface Props {
  icon: ComponentChildren;
  title: string;
  detail: string;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A line of a list: a thing, how it stands, and what can be done with it. */
export function Item({ icon, title, detail, children }: Props) {
  return (
    <li class={styles.item}>
      {icon}
      <div class={styles.words}>
        <b>{title}</b>
        <small>{detail}</small>
      </div>
      {children}
    </li>
  );
}
