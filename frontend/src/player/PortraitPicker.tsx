import { Check } from "lucide-preact";
import { Portrait } from "../ui/Portrait";
import styles from "./PortraitPicker.module.css";

interface Props {
  portraits: string[];
  chosen?: string;
  onChoose(portrait: string): void;
}

export function PortraitPicker({ portraits, chosen, onChoose }: Props) {
  return (
    <fieldset class={styles.picker}>
      <legend>Pick your portrait</legend>
      <div class={styles.gallery}>
        {portraits.map((portrait) => (
          <label key={portrait} class={styles.choice}>
            <input
              type="radio"
              name="portrait"
              aria-label={portrait}
              checked={portrait === chosen}
              onClick={() => onChoose(portrait)}
            />
            <Portrait of={{ portrait }} size={64} class={styles.portrait} />
            {portrait === chosen && <Check class={styles.tick} />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
