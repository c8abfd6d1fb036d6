import type { ComponentChildren, ComponentProps } from "preact";
import { Clock } from "./Clock";
import styles from "./Strip.module.css";

interface Props extends ComponentProps<typeof Clock> {
  /** Paragraphs. Without any, the strip is not seen. */
  children: ComponentChildren;
}

/** A band across the screen, for whatever is out of the ordinary. */
export function Strip({ timer, children }: Props) {
  return (
    <div class={styles.strip}>
      <div role="status">{children}</div>
      {/* Outside the live region, or every second would be read out. */}
      <Clock timer={timer} />
    </div>
  );
}
