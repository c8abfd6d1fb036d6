import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../ui/classes";
import styles from "./Sheet.module.css";

interface Props {
  label: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Covers the whole screen. */
export function Sheet({ label, class: extra, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    // Safari has had modal dialogs only since 15.4.
    if (dialog?.showModal) dialog.showModal();
    else dialog?.setAttribute("open", "");
  }, []);
  return (
    <dialog ref={element} class={classes(styles.sheet, extra)} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
