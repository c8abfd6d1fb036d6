import type { ComponentChildren } from "preact";
import styles from "./Row.module.css";

interface Props {
  lead: ComponentChildren;
  name: string;
  /** Short facts, of which any may be missing. */
  details: (string | false | undefined)[];
  /** Goes at the end: a button or a figure. */
  aside?: ComponentChildren;
  /** Goes below. */
  children?: ComponentChildren;
}

/** Somebody in a list. */
export function Row({ lead, name, details, aside, children }: Props) {
  return (
    <li class={styles.row}>
      <div class={styles.line}>
        {lead}
        <p>
          <bdi>{name}</bdi>
          <small>{details.filter(Boolean).join(" · ")}</small>
        </p>
        {aside}
      </div>
      {children}
    </li>
  );
}
