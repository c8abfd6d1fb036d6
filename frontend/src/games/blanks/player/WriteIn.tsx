import { useId, useLayoutEffect, useRef } from "preact/hooks";
import styles from "./WriteIn.module.css";

interface Props {
  text: string;
  limit: number;
  onText(text: string): void;
  onDone(): void;
  onTakeBack(): void;
}

/** The card being written on. It lies right under the question, with its buttons, where no keyboard reaches. */
export function WriteIn({ text, limit, onText, onDone, onTakeBack }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const finish = text.trim() ? onDone : onTakeBack;

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    finish();
  }

  return (
    <div class={styles.card}>
      <textarea
        ref={field}
        aria-label="Write your own card"
        aria-describedby={id}
        placeholder="Write anything"
        dir="auto"
        rows={2}
        maxLength={limit}
        autocapitalize="none"
        enterkeyhint="done"
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" onClick={onTakeBack}>
        Take back
      </button>
      <small id={id}>{limit - text.length} left</small>
      <button type="button" class={styles.done} onClick={finish}>
        Done
      </button>
    </div>
  );
}
