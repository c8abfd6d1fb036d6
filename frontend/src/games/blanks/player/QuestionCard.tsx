import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Scroller } from "../../../player/scene/Scroller";
import { classes } from "../../../ui/classes";
import { spoken } from "../filling";
import { Sentence } from "../Sentence";
import styles from "./QuestionCard.module.css";

interface Props extends Omit<ComponentProps<typeof Sentence>, "class"> {
  /** For when the sentence is the whole show. */
  grand?: boolean;
}

/** Past so many characters, a sentence is set smaller. */
const long = 130;
const longer = 260;
/** In pixels: about two lines. */
const leadIn = 40;

/** The question, with cards set into it. It scrolls rather than crowd out the rest. */
export function QuestionCard({ grand, ...sentence }: Props) {
  const { question, cards, current } = sentence;
  const words = spoken(question, cards);
  const self = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the words.
  useLayoutEffect(() => {
    // What is read out is read from its start. Whoever is choosing knows the question, and wants to see their card.
    const filled = grand ? [] : [...(self.current?.querySelectorAll<HTMLElement>("[data-blank=filled]") ?? [])];
    self.current?.firstElementChild?.scrollTo(0, (filled.pop()?.offsetTop ?? 0) - leadIn);
  }, [words]);
  return (
    <div
      ref={self}
      class={classes(
        styles.card,
        grand && styles.grand,
        question.takes > 1 && current !== undefined && styles.numbered,
      )}
      data-length={words.length > longer ? "longer" : words.length > long ? "long" : "short"}
    >
      <Scroller label="Question" class={styles.window}>
        <Sentence class={styles.sentence} {...sentence} />
      </Scroller>
    </div>
  );
}
