import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import styles from "./Field.module.css";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange" | "role"> {
  label: string;
  value: string;
  onValue(value: string): void;
  /** Stands to the right of the field: its button, say. */
  children?: ComponentChildren;
}

export function Field({ label, onValue, children, ...rest }: Props) {
  const id = useId();
  return (
    <div class={styles.field}>
      <label for={id}>{label}</label>
      <div>
        <input id={id} autoComplete="off" onInput={(event) => onValue(event.currentTarget.value)} {...rest} />
        {children}
      </div>
    </div>
  );
}
