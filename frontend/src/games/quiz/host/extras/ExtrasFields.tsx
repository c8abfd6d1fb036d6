import { Field } from "../../../../host/controls/Field";
import { Option } from "../../../../host/controls/Option";
import { Row } from "../../../../host/controls/Row";
import { explainExtras } from "../../extras";
import type { Extras } from "../../quiz.gen";
import styles from "./ExtrasFields.module.css";
import { PresetChoice } from "./PresetChoice";
import { withExtra } from "./presets";

const most = 10;
const numbers = [
  ["peeks", "Peeks a round", "cheatSheet"],
  ["calls", "Calls a round", "callouts"],
  ["callSeconds", "Seconds for calls", "callouts"],
  ["hand", "Cards in a hand", "powerUps"],
] as const;

/** A switch for each extra, and the numbers of those that are on. */
export function ExtrasFields({ extras, onChange }: { extras: Extras; onChange(extras: Extras): void }) {
  const inUse = numbers.filter(([, , extra]) => extras[extra]);
  return (
    <PresetChoice extras={extras} onChange={onChange}>
      <div class={styles.switches}>
        {explainExtras(extras).map(({ extra, name, line }) => (
          <Option
            key={extra}
            label={name}
            hint={extra === "sandbag" || extra === "bait" ? `${line} Needs Callouts.` : line}
            checked={extras[extra] ?? false}
            onChange={(on) => onChange(withExtra(extras, extra, on))}
          />
        ))}
      </div>
      {inUse.length > 0 && (
        <Row even>
          {inUse.map(([name, label]) => (
            <Field
              key={name}
              label={label}
              inputMode="numeric"
              placeholder="0"
              value={`${extras[name] || ""}`}
              onValue={(typed) => onChange({ ...extras, [name]: Math.min(most, Number(typed.replace(/\D/g, ""))) })}
            />
          ))}
        </Row>
      )}
      <p class={styles.note}>
        {inUse.length > 0 && `Each number is from 0 to ${most}. `}A change of extras holds from the next round. A game
        without phones has none.
      </p>
    </PresetChoice>
  );
}
