import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** When an assistant last wrote to any document. */
export const assistedAt = signal<number | undefined>(undefined);

/** How many keys are about to expire. */
export const expiring = signal(0);

/** Runs when an assistant has written something, so that it appears while the host watches. */
export function useAssisted(act: () => unknown): void {
  const at = assistedAt.value;
  const seen = useRef(at ?? 0);
  useLayoutEffect(() => {
    if (at === undefined || at === seen.current) return;
    seen.current = at;
    act();
  });
}
