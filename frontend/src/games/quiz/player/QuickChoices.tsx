import styles from "./QuickChoices.module.css";

interface Props {
  choices: { label: string; amount: number }[];
  chosen?: number;
  onChoose(amount: number): void;
}

/** A row of the amounts that most people want. */
export function QuickChoices({ choices, chosen, onChoose }: Props) {
  return (
    <div class={styles.choices}>
      {choices.map(({ label, amount }) => (
        <button key={label} type="button" aria-pressed={amount === chosen} onClick={() => onChoose(amount)}>
          {label}
        </button>
      ))}
    </div>
  );
}
