import { Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { plain } from "../../../host/library/plain";
import type { Question } from "../deck.gen";
import { Card } from "./Card";
import styles from "./CardList.module.css";
import { piles, posed } from "./cards";
import type { Filter } from "./FilterBar";
import { Pager } from "./Pager";
import type { Writing } from "./writing";

/** How many cards are drawn at once, so that typing is as quick in a deck of any size. */
const pageOf = 100;

interface Props {
  writing: Writing;
  filter: Filter;
  /** The pile's cards, if they are questions. */
  questions?: Question[];
  /** Tools for the current card. */
  children?: ComponentChildren;
}

/** The cards of one pile that pass the filter, and after them a place for the next. */
export function CardList({ writing, filter, questions, children }: Props) {
  const { pen, texts, flaws, current, summons, visit } = writing;
  const { title, noun } = piles[pen.pile];
  const list = useRef<HTMLOListElement>(null);

  // A card that is being mended stays in sight, although it passes the filter no longer.
  const [held, hold] = useState<{ filter?: Filter; index?: number }>({});
  const [page, setPage] = useState({ filter, summons, from: 0 });
  const summoned = page.summons !== summons;
  const kept = summoned ? current : held.filter === filter ? held.index : undefined;
  const shown = useMemo(() => passing(texts, flaws, filter, kept), [texts, flaws, filter, kept]);

  let from = page.filter === filter ? page.from : 0;
  const position = summoned ? shown.indexOf(current) : from;
  if (position < from || position >= from + pageOf) from = position - pageOf / 2;
  from = Math.max(0, Math.min(from, shown.length - pageOf));
  const drawn = shown.slice(from, from + pageOf);

  useLayoutEffect(() => {
    if (page.filter !== filter) list.current?.scrollTo(0, 0);
    if (summoned || page.filter !== filter) setPage({ filter, summons, from });
    if (summoned) hold({ filter, index: current });
  });
  useLayoutEffect(() => {
    const field = summons && list.current?.querySelector<HTMLTextAreaElement>("[aria-current]");
    if (!field) return;
    field.focus();
    field.setSelectionRange(summons.caret ?? field.value.length, summons.caret ?? field.value.length);
  }, [summons]);

  function turn(by: number) {
    setPage({ ...page, from: from + by * pageOf });
    list.current?.scrollTo(0, 0);
  }

  const onVisit = useCallback(
    (index: number) => {
      visit(index);
      hold({ filter, index });
    },
    [visit, filter],
  );

  // Tab stops at one card of each list, and the arrows lead to the others.
  const stop = drawn.includes(current) ? current : drawn[0];
  const found = shown.length - 1;
  return (
    <section class={styles.pile} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span>
          {found < texts.length && `${found.toLocaleString("en-US")} of `}
          {texts.length.toLocaleString("en-US")}
        </span>
        {shown.length > pageOf && (
          <Pager
            noun={noun}
            from={from}
            count={pageOf}
            total={found}
            more={from + pageOf < shown.length}
            onTurn={turn}
          />
        )}
      </header>
      <ol ref={list}>
        {drawn.map((index, row) => (
          <Card
            key={index}
            pen={pen}
            index={index}
            text={texts[index]}
            flaw={flaws.get(index)}
            takes={questions?.[index] && posed(questions[index]).takes}
            current={index === current}
            stop={index === stop}
            above={shown[from + row - 1]}
            below={shown[from + row + 1]}
            onVisit={onVisit}
          />
        ))}
      </ol>
      <footer>
        <Button aria-label={`New ${noun}`} onClick={() => pen.go(texts.length)}>
          <Plus /> New
        </Button>
        {children}
      </footer>
    </section>
  );
}

function passing(texts: string[], flaws: Map<number, string>, { words, flawed }: Filter, kept?: number): number[] {
  const sought = plain(words).split(/\s+/).filter(Boolean);
  const found = (text: string) => sought.every((word) => plain(text).includes(word));
  const indices: number[] = [];
  texts.forEach((text, index) => {
    if (index === kept || ((!flawed || flaws.has(index)) && found(text))) indices.push(index);
  });
  return [...indices, texts.length];
}
