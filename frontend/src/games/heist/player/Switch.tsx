import styles from "./Switch.module.css";

interface Props {
  label: string;
  hint: string;
  on: boolean;
  onSwitch(on: boolean): void;
}

export function Switch({ label, hint, on, onSwitch }: Props) {
  return (
    <button type="button" class={styles.switch} role="switch" aria-checked={on} onClick={() => onSwitch(!on)}>
      <span>
        {label} <small>{hint}</small>
      </span>
      <span class={styles.track} />
    </button>
  );
}
