import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Notice } from "../../ui/Notice";
import { Button } from "./Button";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  subtitle?: string;
  icon?: ComponentChildren;
  /** In pixels. */
  width?: number;
  /** Its children shrink to fit the window and scroll by themselves, so that all of them stay in sight. */
  panes?: boolean;
  footer?: ComponentChildren;
  onClose(): void;
  /** Called for Enter in a field, and for a button of type "submit". */
  onSubmit?(): void;
  children?: ComponentChildren;
}

/** A modal dialog. The focus starts on its first element with `data-focus`. */
export function Dialog({ title, subtitle, icon, width = 480, panes, footer, onClose, onSubmit, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, []);

  return (
    <dialog ref={element} class={styles.dialog} style={{ width }} aria-labelledby={heading} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <header>
          {icon && <span class={styles.icon}>{icon}</span>}
          <div>
            <h2 id={heading} dir="auto">
              {title}
            </h2>
            {subtitle && <p>{subtitle}</p>}
          </div>
          <Button look="bare" aria-label="Close" onClick={onClose}>
            <X />
          </Button>
        </header>
        <div class={classes(styles.body, panes && styles.panes)}>{children}</div>
        {footer && <footer>{footer}</footer>}
      </form>
      {/* A modal dialog covers the page's own. */}
      <Notice />
    </dialog>
  );
}
