import { useRef, useState } from "preact/hooks";
import styles from "./Slider.module.css";

/** Keeps a drag well inside the server's limit on commands. */
const rest = 80;

interface Props {
  /** Names it for a screen reader, and `words` its value. */
  label: string;
  words: string;
  max: number;
  step?: number;
  value: number;
  onValue(value: number): Promise<unknown>;
}

/** A value that is kept elsewhere. During a drag, it sends one change at a time, and always the last. */
export function Slider({ label, words, max, step = 1, value, onValue }: Props) {
  const [held, hold] = useState<number>();
  const wanted = useRef<number>();

  async function slide(to: number) {
    const sending = wanted.current !== undefined;
    wanted.current = to;
    hold(to);
    if (sending) return;
    for (let sent: number | undefined; sent !== wanted.current; ) {
      sent = wanted.current;
      await Promise.all([onValue(sent), new Promise((resolve) => setTimeout(resolve, rest))]);
    }
    wanted.current = undefined;
    hold(undefined);
  }

  return (
    <input
      type="range"
      class={styles.slider}
      aria-label={label}
      aria-valuetext={words}
      min={0}
      max={max}
      step={step}
      value={held ?? value}
      onInput={(event) => slide(event.currentTarget.valueAsNumber)}
    />
  );
}
