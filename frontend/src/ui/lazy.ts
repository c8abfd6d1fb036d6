import { useEffect, useState } from "preact/hooks";

const retryAfter = 1000;
const loaded = new Map<() => Promise<unknown>, unknown>();

/** Returns a module once it has been fetched, and keeps trying until then: the Wi-Fi may be down just now. */
export function useModule<T>(load: (() => Promise<T>) | undefined): T | undefined {
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!load || loaded.has(load)) return;
    let timer = 0;
    load().then(
      (module) => {
        loaded.set(load, module);
        setAttempt(attempt + 1);
      },
      // A browser remembers a failed import for as long as the page lasts, so only a reload tries again.
      () => {
        timer = window.setTimeout(
          () =>
            fetch(location.pathname).then(
              () => location.reload(),
              () => setAttempt(attempt + 1),
            ),
          retryAfter,
        );
      },
    );
    return () => clearTimeout(timer);
  }, [load, attempt]);
  return load && (loaded.get(load) as T | undefined);
}
