import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import { Portrait } from "../ui/Portrait";
import styles from "./Caption.module.css";
import { Fit } from "./Fit";
import surfaces from "./surfaces.module.css";

export interface Words {
  who?: { portrait: string };
  label: string;
  headline: string;
  /** For news that interrupts the game. */
  urgent?: boolean;
}

/** The line that says what is going on. Its children go at its end. */
export function Caption({ who, label, headline, urgent, children }: Words & { children?: ComponentChildren }) {
  return (
    <div class={classes(styles.caption, surfaces.panel, urgent && surfaces.lit)}>
      {who && <Portrait of={who} class={styles.portrait} />}
      <div class={styles.words}>
        <Fit as="p" class={styles.label}>
          {label}
        </Fit>
        <Fit as="p" class={styles.headline}>
          {headline}
        </Fit>
      </div>
      {children}
    </div>
  );
}
