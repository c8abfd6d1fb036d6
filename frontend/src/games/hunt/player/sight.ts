import { useEffect, useRef } from "preact/hooks";

/** Scrolls an element into sight each time that it has news. */
export function useInSight<E extends HTMLElement = HTMLElement>(news: unknown) {
  const element = useRef<E>(null);
  useEffect(() => {
    if (news) element.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  return element;
}
