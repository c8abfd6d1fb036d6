import { TriangleAlert } from "lucide-preact";
import type { InputHTMLAttributes } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import styles from "./Field.module.css";

interface Props extends Pick<InputHTMLAttributes, "maxLength" | "autocapitalize" | "enterkeyhint" | "required"> {
  label: string;
  value: string;
  onText(text: string): void;
  /** Why the value was refused. */
  problem?: string;
  /** Takes the keyboard as it appears. */
  urgent?: boolean;
  class?: string;
}

/** A line of ivory to type on. Autocorrect is off, since it mangles names. */
export function Field({ label, onText, problem, urgent, class: extra, ...rest }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (urgent || problem) input.current?.focus();
  }, [urgent, problem]);
  return (
    <div class={styles.field}>
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        class={classes(styles.input, extra)}
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={(event) => onText(event.currentTarget.value)}
        {...rest}
      />
      {problem && (
        <p id={`${id}-problem`} class={styles.problem} role="alert">
          <TriangleAlert /> {problem}
        </p>
      )}
    </div>
  );
}
