import { type ComponentChildren, toChildArray } from "preact";
import styles from "./Spread.module.css";

/** Lays cards out three to a row. Fewer than three are drawn larger. */
export function Spread({ children }: { children: ComponentChildren }) {
  return (
    <div class={styles.spread} data-count={toChildArray(children).length}>
      {children}
    </div>
  );
}
