import { useSignalEffect } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Draft } from "../../../host/editor/draft";
import type { Deck, Review } from "../deck.gen";
import { flawsOf, type Pile, textOf } from "./cards";
import { Pen } from "./pen";

/** One pile as it is being written. */
export interface Writing {
  pen: Pen;
  texts: string[];
  flaws: Map<number, string>;
  /** The card that the keyboard is in, or was in last. */
  current: number;
  /** Each new object sends the keyboard to the current card. */
  summons?: { caret?: number };
  visit(index: number): void;
}

export function useWriting(draft: Draft<Deck>, pile: Pile): Writing {
  const cards = draft.body.value[pile];
  const review = draft.review.value as Review;
  const texts = useMemo(() => cards.map(textOf), [cards]);
  const flaws = useMemo(() => flawsOf(review, pile, texts), [review, pile, texts]);
  const [visited, visit] = useState(0);
  const [summons, summon] = useState<Writing["summons"]>(pile === "questions" && texts.length === 0 ? {} : undefined);
  const pen = useMemo(
    () =>
      new Pen(draft, pile, (index, caret) => {
        visit(index);
        summon({ caret });
      }),
    [draft, pile],
  );
  useSignalEffect(() => {
    const [where, index] = draft.revisited.value.place?.split(" ") ?? [];
    if (where === pile) pen.go(Number(index));
  });
  return { pen, texts, flaws, current: Math.min(visited, texts.length), summons, visit };
}
