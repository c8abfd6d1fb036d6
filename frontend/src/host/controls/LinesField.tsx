import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import styles from "./Field.module.css";

interface Props extends Omit<ComponentProps<"textarea">, "value" | "onChange" | "role"> {
  label: string;
  value: string;
  onValue(value: string): void;
  /** Stands to the right of the field. */
  children?: ComponentChildren;
}

/** A field for several lines of addresses, or of code. */
export function LinesField({ label, onValue, children, ...rest }: Props) {
  const id = useId();
  return (
    <div class={styles.field}>
      <label for={id}>{label}</label>
      <div class={styles.lines}>
        <textarea
          id={id}
          rows={2}
          spellcheck={false}
          onInput={(event) => onValue(event.currentTarget.value)}
          {...rest}
        />
        {children}
      </div>
    </div>
  );
}
