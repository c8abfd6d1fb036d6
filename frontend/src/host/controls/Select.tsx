import { ChevronDown } from "lucide-preact";
import { classes } from "../../ui/classes";
import styles from "./Select.module.css";

export interface SelectOption {
  value: string;
  label: string;
  disabled?: boolean;
}

interface Props {
  /** Names it for a screen reader. Whatever stands beside it must do so for the eye. */
  label: string;
  options: SelectOption[];
  value: string;
  /** Follows the words of the chosen option. */
  badge?: string;
  /** Draws it as a gap, for a choice of nothing. */
  dashed?: boolean;
  class?: string;
  onValue(value: string): void;
}

/** One choice from a list, which is the system's own. */
export function Select({ label, options, value, badge, dashed, class: extra, onValue }: Props) {
  return (
    <span class={classes(styles.select, dashed && styles.dashed, extra)}>
      <select aria-label={label} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      {badge && (
        <span class={styles.badge}>
          <span>{options.find((option) => option.value === value)?.label}</span>
          <small>{badge}</small>
        </span>
      )}
      <ChevronDown />
    </span>
  );
}
