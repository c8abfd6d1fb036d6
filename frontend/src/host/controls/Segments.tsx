import { useId } from "preact/hooks";
import { classes } from "../../ui/classes";
import styles from "./Segments.module.css";

interface Props<Value> {
  /** Names it for a screen reader. */
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  small?: boolean;
  onValue(value: Value): void;
}

/** One choice from a few, all in sight. */
export function Segments<Value extends string>({ label, options, value, small, onValue }: Props<Value>) {
  const group = useId();
  return (
    <div class={classes(styles.segments, small && styles.small)} role="radiogroup" aria-label={label}>
      {options.map(([option, words]) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onValue(option)} />
          {words}
        </label>
      ))}
    </div>
  );
}
