import type { ComponentChildren } from "preact";
import { Portrait } from "../../../ui/Portrait";
import styles from "./GuestLine.module.css";

interface Props {
  guest: { portrait: string };
  /** Stands at the end of the line: an amount, say. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** An item of a list that says something of one contestant. */
export function GuestLine({ guest, aside, children }: Props) {
  return (
    <li class={styles.line}>
      <Portrait of={guest} size={32} />
      <div>{children}</div>
      {aside && <strong>{aside}</strong>}
    </li>
  );
}
