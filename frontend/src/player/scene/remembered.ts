import { useState } from "preact/hooks";
import { tabMemory } from "../../connection/memory";

/**
 * A choice that is not sent yet, kept through a look at the rules, a pause and a reload. It holds only for as long as
 * what it is `about` is the same.
 */
export function useRemembered<T>(key: string, about: unknown): [T | undefined, (choice: T) => void] {
  const [, rerender] = useState({});
  const heading = `${JSON.stringify(about)}\n`;
  const kept = tabMemory.get(key);
  function remember(choice: T) {
    tabMemory.set(key, heading + JSON.stringify(choice));
    rerender({});
  }
  return [kept?.startsWith(heading) ? JSON.parse(kept.slice(heading.length)) : undefined, remember];
}
