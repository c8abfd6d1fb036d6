import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "./Button";
import styles from "./Menu.module.css";

export interface MenuItem {
  label: string;
  icon?: ComponentChildren;
  disabled?: boolean;
  danger?: boolean;
  /** Draws a line above it. */
  apart?: boolean;
  onChoose(): void;
}

interface Props {
  /** Names the button and its menu. */
  label: string;
  items: MenuItem[];
  look?: "plain" | "bare";
  /** For the button. */
  class?: string;
  /** What the button shows. */
  children: ComponentChildren;
}

/** A button that opens a list of actions. Arrows, Home, End and first letters move through it. */
export function Menu({ label, items, look = "bare", class: extra, children }: Props) {
  const [open, setOpen] = useState<"atFirst" | "atLast">();
  const place = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const choices = () => [...(list.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];

  useLayoutEffect(() => {
    const menu = list.current;
    if (!open || !menu) return;
    const { top, bottom, height } = menu.getBoundingClientRect();
    menu.dataset.above = String(bottom > innerHeight && top > height);
    const enabled = menu.querySelectorAll<HTMLElement>("button:enabled");
    enabled[open === "atFirst" ? 0 : enabled.length - 1]?.focus();

    const leave = ({ target }: Event) => place.current?.contains(target as Node) || setOpen(undefined);
    const ways = ["pointerdown", "focusin"];
    for (const way of ways) window.addEventListener(way, leave);
    return () => {
      for (const way of ways) window.removeEventListener(way, leave);
    };
  }, [open]);

  function close() {
    place.current?.querySelector("button")?.focus();
    setOpen(undefined);
  }

  function openByArrow(event: KeyboardEvent) {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    event.stopPropagation();
    setOpen(event.key === "ArrowDown" ? "atFirst" : "atLast");
  }

  function steer(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    const next = destination(choices(), event.key);
    if (next || event.key === "Escape") event.preventDefault();
    if (event.key === "Escape" || event.key === "Tab") close();
    else next?.focus();
  }

  return (
    <div ref={place} class={styles.place}>
      <Button
        look={look}
        class={extra}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open !== undefined}
        onClick={() => setOpen(open ? undefined : "atFirst")}
        onKeyDown={openByArrow}
      >
        {children}
      </Button>
      {open && (
        <div ref={list} class={styles.menu} role="menu" aria-label={label} tabIndex={-1} onKeyDown={steer}>
          {items.map((item) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              tabIndex={-1}
              class={classes(item.danger && styles.danger, item.apart && styles.apart)}
              disabled={item.disabled}
              onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
              onClick={() => {
                close();
                item.onChoose();
              }}
            >
              {item.icon}
              {item.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function destination(choices: HTMLElement[], key: string): HTMLElement | undefined {
  const at = choices.indexOf(document.activeElement as HTMLElement);
  const onward = [...choices.slice(at + 1), ...choices.slice(0, at + 1)];
  if (key === "ArrowDown") return onward[0];
  if (key === "ArrowUp") return choices[(at > 0 ? at : choices.length) - 1];
  if (key === "Home") return choices[0];
  if (key === "End") return choices[choices.length - 1];
  return onward.find((choice) => choice.textContent?.[0]?.toLowerCase() === key.toLowerCase());
}
