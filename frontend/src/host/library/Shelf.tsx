import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../connection/protocol.gen";
import styles from "./Shelf.module.css";

/** Two rows, which is what a window shows at first. */
const pageOf = 8;

/** Where the focus should go: a selector within an entry's card. Each new object moves it once. */
export interface Spot {
  id: string;
  on: string;
}

interface Props {
  entries: Entry[];
  /** When it changes, as with a new search, the shelf starts again from one page. */
  view?: string;
  spot?: Spot;
  children(entry: Entry): ComponentChildren;
}

/** Cards, drawn a page at a time as the host scrolls towards their end. */
export function Shelf({ entries, view, spot, children: card }: Props) {
  const [reach, setReach] = useState({ view, count: pageOf });
  if (reach.view !== view) setReach({ view, count: pageOf });
  const list = useRef<HTMLUListElement>(null);
  const visited = useRef<Spot>();
  const wanted = spot === visited.current ? -1 : entries.findIndex((entry) => entry.id === spot?.id);
  const count = Math.max(reach.view === view ? reach.count : pageOf, wanted + 1);

  useLayoutEffect(() => {
    visited.current = spot;
    if (!spot || wanted < 0) return;
    setReach({ view, count });
    list.current?.children[wanted]?.querySelector<HTMLElement>(spot.on)?.focus();
  });

  useEffect(() => {
    const last = list.current?.lastElementChild;
    if (!last || count >= entries.length) return;
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some((sighting) => sighting.isIntersecting)) setReach({ view, count: count + pageOf });
    });
    observer.observe(last);
    return () => observer.disconnect();
  }, [entries, view, count]);

  return (
    <ul ref={list} class={styles.shelf}>
      {entries.slice(0, count).map((entry) => card(entry))}
    </ul>
  );
}
