import styles from "./Switch.module.css";

interface Props {
  label: string;
  on: boolean;
  onSwitch(on: boolean): void;
}

export function Switch({ label, on, onSwitch }: Props) {
  return (
    <button type="button" class={styles.switch} role="switch" aria-checked={on} onClick={() => onSwitch(!on)}>
      {label}
      <span class={styles.track} />
    </button>
  );
}
