import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { signed } from "../../../ui/words";
import styles from "./Ledger.module.css";
import type { Running } from "./running";

const reasons = {
  right: "right",
  wrong: "wrong",
  final: "in the Final",
  adjustment: "by hand",
  putBack: "clue put back",
  callout: "in a callout",
  sandbag: "missed on purpose",
  bet: "backed a rival",
};

/** The last changes of score, newest first. */
export function Ledger({ quiz: { view, open } }: { quiz: Running }) {
  const adjust = (
    <Button look="link" onClick={() => open("players")}>
      Adjust a score
    </Button>
  );
  return (
    <Section title="Just now" aside={adjust} class={styles.ledger}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long one. */}
      <ul tabIndex={0}>
        {!view.ledger && (
          <li>
            <small>Nobody has scored yet.</small>
          </li>
        )}
        {[...(view.ledger ?? []).entries()].map(([at, { name, amount, reason }]) => (
          <li key={at}>
            <span>
              <bdi>{name}</bdi> <small>{reasons[reason]}</small>
            </span>
            {signed(amount, view.tv.currency)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
