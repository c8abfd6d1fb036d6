import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { dateAndTime } from "../library/ago";
import styles from "./Allowances.module.css";
import type { Overview } from "./assistants.gen";
import { Card } from "./Card";
import { LimitsDialog } from "./LimitsDialog";

const figure = (count: number) => count.toLocaleString("en-US");

export function Allowances({ overview, onChanged }: { overview: Overview; onChanged(): Promise<void> }) {
  const [changing, setChanging] = useState(false);
  return (
    <Card title="What is left" aside={<Button onClick={() => setChanging(true)}>Change the limits…</Button>}>
      <ul class={styles.counters}>
        {overview.counters.map(({ counter, label, limit, used, resetsAt }) => {
          const left = limit === 0 ? 1 : Math.max(0, limit - used);
          return (
            <li key={counter} data-spent={left === 0}>
              {label}
              <b>{limit === 0 ? "No limit" : `${figure(left)} of ${figure(limit)}`}</b>
              <span class={styles.bar}>
                <span style={{ width: `${(100 * left) / (limit || 1)}%` }} />
              </span>
              <small>{resetsAt ? `${figure(used)} used. Resets ${dateAndTime(resetsAt)}` : "None used"}</small>
            </li>
          );
        })}
      </ul>
      <p>
        The library holds {figure(overview.games)} games. Assistants add none once it has{" "}
        {figure(overview.bounds.games)}.
      </p>
      {changing && <LimitsDialog overview={overview} onChanged={onChanged} onClose={() => setChanging(false)} />}
    </Card>
  );
}
