import type { ComponentChildren } from "preact";
import { Caption } from "../../../tv/Caption";
import { Clock } from "../../../tv/Clock";
import type { TVView } from "../blanks.gen";
import { commentary } from "./commentary";
import styles from "./Progress.module.css";

interface Props {
  view: TVView;
  narrow?: boolean;
  children?: ComponentChildren;
}

/** Whom the round is waiting for, and for how much longer. */
export function Progress({ view, narrow, children }: Props) {
  const { who, ...words } = commentary(view, narrow ? 1 : 3);
  const timer = view.hold?.timer ?? view.timer;
  return (
    <Caption who={narrow ? undefined : who} {...words}>
      {children}
      {timer && (
        <div class={styles.clock}>
          <Clock timer={timer} lamps={false} />
        </div>
      )}
    </Caption>
  );
}
