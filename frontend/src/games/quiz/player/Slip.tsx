import styles from "./Slip.module.css";

/** An ivory receipt for what the player has handed in. */
export function Slip({ entries }: { entries: { label: string; text: string }[] }) {
  return (
    <dl class={styles.slip}>
      {entries.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
