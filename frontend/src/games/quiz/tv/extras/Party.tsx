import { ArrowRight } from "lucide-preact";
import { Fit } from "../../../../tv/Fit";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import { Portrait } from "../../../../ui/Portrait";
import { money, signed } from "../../../../ui/words";
import type { Standing } from "../../quiz.gen";
import { Score } from "../Score";
import styles from "./Party.module.css";

interface Props {
  who: Standing;
  part: string;
  /** Goes across the portrait: in red, unless they are `cleared`. */
  stamp?: string;
  cleared?: boolean;
  /** What the verdict won or cost them, once there is one. */
  change?: number;
  currency: string;
}

/** The file on one side of a callout. */
export function Party({ who, part, stamp, cleared, change, currency }: Props) {
  return (
    <section class={classes(styles.party, surfaces.panel, surfaces.pinned, motion.rise)} aria-label={part}>
      <p class={styles.part}>{part}</p>
      <div class={styles.picture}>
        <Portrait of={who} class={styles.portrait} />
        {stamp && <p class={classes(styles.stamp, cleared ? styles.good : styles.bad, motion.pop)}>{stamp}</p>}
      </div>
      <Fit as="h2" class={styles.name}>
        {who.name}
      </Fit>
      <div class={styles.ledger}>
        {change ? (
          <>
            <Fit class={styles.before}>{money(who.score - change, currency)}</Fit>
            <ArrowRight role="img" aria-label="becomes" />
          </>
        ) : null}
        <Score amount={who.score} currency={currency} class={styles.score} />
      </div>
      {change !== undefined && (
        <div class={classes(styles.change, change > 0 && styles.good, change < 0 && styles.bad, motion.pop)}>
          <Fit class={styles.amount}>{change === 0 ? "No change" : signed(change, currency)}</Fit>
        </div>
      )}
    </section>
  );
}
