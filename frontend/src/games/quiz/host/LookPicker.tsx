import { Check } from "lucide-preact";
import { useId } from "preact/hooks";
import "../../../tv/looks/looks.css";
import { type Look, lookName, looks } from "../../../ui/look";
import styles from "./LookPicker.module.css";

/** The looks side by side, each with a small board in its own colours. */
export function LookPicker({ look = "", onLook }: { look: Look; onLook(look: NonNullable<Look>): void }) {
  const group = useId();
  return (
    <div class={styles.picker} role="radiogroup" aria-label="Look">
      {looks.map(([value, name]) => (
        <label key={value}>
          <input type="radio" name={group} checked={value === look} onChange={() => onLook(value)} />
          <span class={styles.swatch} data-look={lookName(value)}>
            <b />
            <b />
            <b />
            <i />
            <i />
            <i />
            <i />
            <i />
            <i />
          </span>
          <span class={styles.name}>
            {name} {value === look && <Check />}
          </span>
        </label>
      ))}
    </div>
  );
}
