import { useLayoutEffect } from "preact/hooks";
import { useConnection } from "../../../connection/context";

/** Listens to a real keyboard wherever the focus is, except in a pause. The browser keeps its shortcuts. */
export function useKeyboard(onKey: (event: KeyboardEvent) => void): void {
  const { view } = useConnection();
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && !view.peek()?.clock.paused) onKey(event);
    }
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, [onKey, view]);
}
