import { useSignalEffect } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Change, Draft } from "../../../host/editor/draft";
import { notify } from "../../../ui/notices";
import type { Deck, Review } from "../deck.gen";
import { tally } from "../host/counts";
import { flawsOf, type Pile, reworded, spliced, taking, textsOf } from "./cards";

/** Sends the keyboard to the current card, once for each new object. Without a caret it goes to the card's end. */
export interface Summons {
  caret?: number;
}

export type Writing = ReturnType<typeof useWriting>;

/** One pile as it is being written. The index after its last card stands for the next one. */
export function useWriting(draft: Draft<Deck>, pile: Pile) {
  const cards = draft.body.value[pile];
  const review = draft.review.value as Review;
  const texts = useMemo(() => textsOf(cards), [cards]);
  const flaws = useMemo(() => flawsOf(review, pile, texts), [review, pile, texts]);
  const [visited, visit] = useState(0);
  const [summons, summon] = useState<Summons | undefined>(pile === "questions" && texts.length === 0 ? {} : undefined);

  function go(index: number, caret?: number) {
    visit(index);
    summon({ caret });
  }

  useSignalEffect(() => {
    const [where, index] = draft.revisited.value.place?.split(" ") ?? [];
    if (where === pile) go(Number(index));
  });

  function change(index: number, edit: (deck: Deck) => Deck, how?: Change): boolean {
    const deck = edit(draft.body.peek());
    const [count, most] = [deck.questions.length + deck.answers.length, review.limits.cards];
    if (count > most) notify(`That would make ${tally(count, "card")}, and a deck holds ${tally(most, "card")}.`);
    else draft.replace(deck, { place: `${pile} ${index}`, ...how });
    return count <= most;
  }

  return {
    pile,
    texts,
    flaws,
    current: Math.min(visited, texts.length),
    summons,
    visit,
    go,
    write: (index: number, text: string) =>
      change(index, (deck) => reworded(deck, pile, index, text), { field: `${pile} ${index}` }),
    take: (index: number, cards: number) => change(index, (deck) => taking(deck, index, cards)),
    remove: (index: number) => change(index, (deck) => spliced(deck, pile, index, 1)),

    /** Starts a card after this one, unless an empty one is there already. */
    next(index: number) {
      if (!texts[index]?.trim()) return;
      if (!texts[index + 1] || change(index, (deck) => spliced(deck, pile, index + 1, 0, [""]))) go(index + 1);
    },

    /** Adds cards after this one, or in its place if it is empty. */
    paste(index: number, lines: string[]) {
      const [at, removed] = texts[index]?.trim() ? [index + 1, 0] : [index, 1];
      if (!change(index, (deck) => spliced(deck, pile, at, removed, lines), { milestone: true })) return;
      const after = at + lines.length;
      go(after === draft.body.peek()[pile].length ? after : after - 1);
    },
  };
}
