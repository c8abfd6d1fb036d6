import { Delete } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./Keypad.module.css";

const columns = 3;
const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };

interface Props {
  value: string;
  onChange(value: string): void;
}

/** Digits for a remote: its arrows walk the keys, and its own number keys work too. */
export function Keypad({ value, onChange }: Props) {
  const pad = useRef<HTMLDivElement>(null);
  const erase = () => onChange(value.slice(0, -1));

  // The focus starts here and not in the field, where it would bring up the TV's own keyboard.
  useLayoutEffect(() => pad.current?.querySelector("button")?.focus(), []);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement && event.key !== "ArrowDown") return;
      const move = moves[event.key];
      if (move) walk(pad.current, move);
      else if (/^\d$/.test(event.key)) onChange(value + event.key);
      else if (event.key === "Backspace") erase();
      else return;
      event.preventDefault();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });

  const digitKey = (digit: string) => (
    <button key={digit} type="button" onClick={() => onChange(value + digit)}>
      {digit}
    </button>
  );
  return (
    <div ref={pad} class={styles.keypad}>
      {Array.from("123456789", digitKey)}
      <button type="button" class={styles.word} onClick={() => onChange("")}>
        Clear
      </button>
      {digitKey("0")}
      <button type="button" aria-label="Delete" onClick={erase}>
        <Delete />
      </button>
    </div>
  );
}

function walk(pad: HTMLElement | null, move: number): void {
  const keys = Array.from(pad?.querySelectorAll("button") ?? []);
  const from = keys.findIndex((key) => key.matches(":focus"));
  keys[from < 0 ? 0 : from + move]?.focus();
}
