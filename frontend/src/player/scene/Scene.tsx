import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./Scene.module.css";
import { Scroller } from "./Scroller";

interface Props {
  /** Stays in sight. */
  top: ComponentChildren;
  /** Names the children, which scroll. Under a new name they start from the top. */
  label: string;
  children?: ComponentChildren;
  /** Goes under the thumb. */
  foot?: ComponentChildren;
  onEscape?(): void;
}

/** The three parts of every screen. In landscape the children stand beside the other two. */
export function Scene({ top, label, children, foot, onEscape }: Props) {
  const self = useRef<HTMLDivElement>(null);
  // A control that is gone takes the focus with it. In a frame, the window around may have it, and keeps it.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) self.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => event.key === "Escape" && onEscape?.();
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, [onEscape]);
  return (
    <div ref={self} class={styles.scene} tabIndex={-1} data-bare={!children}>
      <div class={styles.top}>{top}</div>
      {children && (
        <Scroller key={label} label={label} class={styles.body}>
          {children}
        </Scroller>
      )}
      {foot && <div class={styles.foot}>{foot}</div>}
    </div>
  );
}
