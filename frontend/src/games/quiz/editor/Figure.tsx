import { useState } from "preact/hooks";
import { onEnter as whenEnter } from "../../../host/keys";
import styles from "./Writing.module.css";

interface Props {
  label: string;
  placeholder?: string;
  field?: string;
  value?: number;
  /** Returns nothing for a text that is no such number. */
  read(text: string): number | undefined;
  write?(value: number): string;
  /** Without a value, the field was emptied. */
  onValue(value?: number): void;
  onEnter?(): void;
}

/** A field for a number. What is half typed stays as it is, and is marked while it makes no sense. */
export function Figure({ label, placeholder, field, value, read, write = String, onValue, onEnter }: Props) {
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  // An undo changes the value from outside.
  const text = typed && typed.value === value ? typed.text : value === undefined ? "" : write(value);

  function onInput(text: string) {
    const next = text.trim() ? (read(text) ?? value) : undefined;
    setTyped({ text, value: next });
    onValue(next);
  }

  return (
    <input
      class={styles.writing}
      aria-label={label}
      aria-invalid={text.trim() !== "" && read(text) === undefined}
      placeholder={placeholder}
      data-field={field}
      autoComplete="off"
      value={text}
      onInput={(event) => onInput(event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={onEnter && whenEnter(onEnter)}
    />
  );
}

/** Reads a whole number from 1 up to a limit. */
export function upTo(limit: number): (text: string) => number | undefined {
  return (text) => {
    const digits = text.replace(/[\s,\p{Sc}]/gu, "");
    return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= limit ? Number(digits) : undefined;
  };
}
