import { useLayoutEffect, useRef } from "preact/hooks";
import { useEditing } from "./editing";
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
  /** Has Tab go on as Enter does. The way to the fields below is then the down arrow, which leads to this one. */
  below?: string;
}

/** A field for a board's words, as tall as they need. */
export function Writing(props: Props) {
  const { label, placeholder, field, value = "", maxLength, rows = 1, below, onValue, onEnter } = props;
  const editing = useEditing();
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    element.style.height = "";
    element.style.height = `${element.scrollHeight + element.offsetHeight - element.clientHeight}px`;
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.shiftKey || event.isComposing) return;
    if (event.key === "Enter" || (below && event.key === "Tab")) onEnter?.();
    else if (below && event.key === "ArrowDown" && area.current?.selectionStart === value.length) editing.focus(below);
    else return;
    event.preventDefault();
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
