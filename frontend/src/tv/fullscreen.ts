import { useEffect } from "preact/hooks";

/** Chromium 68 and Safari 14 have these only under a prefix. */
declare global {
  interface Document {
    webkitFullscreenElement?: Element | null;
    webkitExitFullscreen?(): void;
  }
  interface HTMLElement {
    webkitRequestFullscreen?(): void;
  }
}

function toggleFullscreen(): void {
  const page = document.documentElement;
  if (document.fullscreenEnabled) {
    const change = document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen();
    change.catch(() => undefined); // The browser may refuse, and the page is as good in a window.
  } else if (document.webkitFullscreenElement) {
    document.webkitExitFullscreen?.();
  } else {
    page.webkitRequestFullscreen?.();
  }
}

/** F, or a double click, fills the screen or gives it back. */
export function useFullscreenShortcuts(): void {
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
      if ((key === "f" || key === "F") && !(ctrlKey || metaKey || altKey || repeat)) toggleFullscreen();
    };
    const onDoubleClick = ({ target }: MouseEvent) => {
      // Two quick clicks on the keypad are a repeated digit.
      if (!(target instanceof Element && target.closest("button, input"))) toggleFullscreen();
    };
    window.addEventListener("keydown", onKey);
    window.addEventListener("dblclick", onDoubleClick);
    return () => {
      window.removeEventListener("keydown", onKey);
      window.removeEventListener("dblclick", onDoubleClick);
    };
  }, []);
}
