import { ArrowLeft, Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAnnouncement } from "../../../player/announcements";
import { Button } from "../../../player/Button";
import { money } from "../../../ui/words";
import type { Topic } from "../quiz.gen";
import { lastStop, splitAt } from "./amounts";
import { QuickChoices } from "./QuickChoices";
import styles from "./WagerSplit.module.css";

interface Props {
  topics: Topic[];
  total: number;
  currency: string;
  onBack(): void;
  onDone(amounts: number[]): void;
}

/** Shares one wager between two categories, by sliding towards the favourite. */
export function WagerSplit({ topics, total, currency, onBack, onDone }: Props) {
  const last = lastStop(total);
  const middle = Math.floor(last / 2);
  const [stop, setStop] = useState(middle);
  const amounts = splitAt(total, stop);
  const shares = topics.map(({ title }, part) => ({ part, title, shown: money(amounts[part] ?? 0, currency) }));
  useAnnouncement("Split your wager");
  return (
    <section class={styles.split}>
      <header class={styles.heading}>
        <button type="button" aria-label="Change the amount" onClick={onBack}>
          <ArrowLeft />
        </button>
        <h1>Split your wager</h1>
      </header>
      <div class={styles.shares}>
        {shares.map(({ part, title, shown }) => (
          <p key={part}>
            <span>{title}</span> <b>{shown}</b>
          </p>
        ))}
      </div>
      <label class={styles.slider}>
        <input
          type="range"
          max={last}
          value={stop}
          aria-valuetext={shares.map(({ title, shown }) => `${shown} on ${title}`).join(", ")}
          onInput={(event) => setStop(event.currentTarget.valueAsNumber)}
        />
        Slide towards your favourite
      </label>
      <QuickChoices
        choices={[
          { label: "All on left", amount: 0 },
          { label: "Even", amount: middle },
          { label: "All on right", amount: last },
        ]}
        chosen={stop}
        onChoose={setStop}
      />
      <Button onClick={() => onDone(amounts)}>
        <Lock /> Lock in {money(total, currency)}
      </Button>
    </section>
  );
}
