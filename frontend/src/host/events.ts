import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window with the newest handler, so that a key pressed just after a view arrives acts on that view. */
export function useWindowEvent<E extends Event>(name: string, handler: (event: E) => void): void {
  const newest = useRef(handler);
  newest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event) => newest.current(event as E);
    window.addEventListener(name, listener);
    return () => window.removeEventListener(name, listener);
  }, [name]);
}

/** What the desktop app tells the page: a choice from its menus, or that files wait to be imported. */
type DesktopEvent =
  | "imports"
  | "library"
  | "tv"
  | "stage"
  | "hostFromPhone"
  | "network"
  | "shortcuts"
  | "about"
  | "settings"
  | "backUp"
  | "restore";

export function useDesktopEvents(handlers: Partial<Record<DesktopEvent, () => void>>): void {
  useWindowEvent<CustomEvent<DesktopEvent>>("parlor:desktop", ({ detail }) => handlers[detail]?.());
}
