import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./Writing.module.css";

interface Props {
  label: string;
  placeholder?: string;
  /** The names by which the keyboard is sent here, with spaces between them. */
  field?: string;
  value?: string;
  maxLength: number;
  rows?: number;
  onValue(value: string): void;
  /** Shift and Enter make a new line instead. */
  onEnter?(): void;
}

/** A field for a board's words, as tall as they need. */
export function Writing({ label, placeholder, field, value = "", maxLength, rows = 1, onValue, onEnter }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    element.style.height = "";
    element.style.height = `${element.scrollHeight + element.offsetHeight - element.clientHeight}px`;
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onEnter?.();
  }

  return (
    <textarea
      ref={area}
      class={styles.writing}
      dir="auto"
      aria-label={label}
      placeholder={placeholder}
      data-field={field}
      value={value}
      maxLength={maxLength}
      rows={rows}
      onInput={(event) => onValue(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}
