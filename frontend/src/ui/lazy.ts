import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

type Load<T> = () => Promise<T>;

const retryAfter = 1000;
const patience = 3000;
const loaded = signal(new Map<Load<unknown>, unknown>());

/** Returns a module once it has been fetched. */
export function useModule<T>(load: Load<T> | undefined): T | undefined {
  useLayoutEffect(() => {
    if (!load || loaded.peek().has(load)) return;
    load().then(
      (module) => {
        loaded.value = new Map(loaded.peek()).set(load, module);
      },
      () => reloadWhenReachable(),
    );
  }, [load]);
  return load && (loaded.value.get(load) as T | undefined);
}

/** Reloads a page that has waited too long for a module. Its request has then gone into a dead connection. */
export function useRescue(waiting: boolean): void {
  useLayoutEffect(() => {
    let wanted = waiting;
    const timer = setTimeout(() => reloadWhenReachable(() => wanted), patience);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [waiting]);
}

/** A browser remembers a failed import for as long as the page lasts, so only a reload tries again. */
function reloadWhenReachable(wanted = () => true, failures = 0): void {
  if (!wanted()) return;
  // Requests that hang can hold all of the browser's lines to the server, and then not even asking gets through.
  if (failures === 1) window.stop();
  setTimeout(() => {
    const asking = new AbortController();
    setTimeout(() => asking.abort(), retryAfter);
    fetch(location.pathname, { signal: asking.signal }).then(
      () => wanted() && location.reload(),
      () => reloadWhenReachable(wanted, failures + 1),
    );
  }, retryAfter);
}
