import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

type Load<T> = () => Promise<T>;

const retryAfter = 1000;
const loaded = signal(new Map<Load<unknown>, unknown>());

/** Returns a module once it has been fetched. */
export function useModule<T>(load: Load<T> | undefined): T | undefined {
  useLayoutEffect(() => {
    if (!load || loaded.peek().has(load)) return;
    load().then((module) => {
      loaded.value = new Map(loaded.peek()).set(load, module);
    }, reloadWhenReachable);
  }, [load]);
  return load && (loaded.value.get(load) as T | undefined);
}

/** A browser remembers a failed import for as long as the page lasts, so only a reload tries again. */
function reloadWhenReachable(): void {
  setTimeout(() => fetch(location.pathname).then(() => location.reload(), reloadWhenReachable), retryAfter);
}
