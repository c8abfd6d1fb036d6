import type { ComponentChildren } from "preact";
import styles from "./Pill.module.css";

interface Props {
  /** A fuller name, for a screen reader. */
  label?: string;
  /** The key that also works it. */
  letter?: string;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A small button, which looks much the same from afar whatever it says. */
export function Pill({ label, letter, children, ...rest }: Props) {
  return (
    <button type="button" class={styles.pill} aria-label={label} aria-keyshortcuts={letter} {...rest}>
      {children}
      {letter && <kbd>{letter}</kbd>}
    </button>
  );
}
