import type { Rule } from "../ruleSheet";
import styles from "./Rules.module.css";

export function Rules({ rules }: { rules: Rule[] }) {
  return (
    <dl class={styles.rules}>
      {rules.map(({ title, text, house }) => (
        <div key={title}>
          <dt>
            {title} {house && <small>House rule</small>}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
