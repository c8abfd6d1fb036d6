import { Delete } from "lucide-preact";
import { classes } from "../../../ui/classes";
import styles from "./Keypad.module.css";

const keys = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "00", "0"];

interface Props {
  onDigits(digits: string): void;
  onErase(): void;
  class?: string;
}

/** Digits of the page's own, since the phone's keyboard would cover the wager. */
export function Keypad({ onDigits, onErase, class: extra }: Props) {
  return (
    <div class={classes(styles.keypad, extra)}>
      {keys.map((digits) => (
        <button key={digits} type="button" onClick={() => onDigits(digits)}>
          {digits}
        </button>
      ))}
      <button type="button" aria-label="Erase" onClick={onErase}>
        <Delete />
      </button>
    </div>
  );
}
