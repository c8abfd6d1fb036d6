import styles from "./Option.module.css";

interface Props {
  label: string;
  hint?: string;
  /** Makes it one of a set of radio buttons. */
  group?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

/** A checkbox or a radio button, with its explanation. */
export function Option({ label, hint, group, checked, onChange }: Props) {
  return (
    <label class={styles.option}>
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
