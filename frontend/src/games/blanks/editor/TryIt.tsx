import { Shuffle } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { type Look, lookName } from "../../../ui/look";
import type { Question } from "../deck.gen";
import { Sentence } from "../Sentence";
import { posed } from "./cards";
import styles from "./TryIt.module.css";
import type { Writing } from "./writing";

interface Props {
  question?: Question;
  answers: Writing;
  /** The most cards that a question can take. */
  most: number;
  theme: Look;
}

/** A question in the deck's theme, filled with random answers. */
export function TryIt({ question, answers: { texts, flaws }, most, theme }: Props) {
  const draw = () => Array.from({ length: most }, Math.random);
  // The lots are kept, so that the answers hold still while the question is typed.
  const [lots, setLots] = useState(draw);
  const cards = useMemo(() => {
    const left = texts.filter((text, index) => text.trim() && !flaws.has(index));
    return lots.map((lot) => left.splice(Math.floor(lot * left.length), 1)[0]?.trim());
  }, [texts, flaws, lots]);
  const shown = question?.text.trim() ? posed(question) : undefined;
  const again = (
    <Button look="link" disabled={!shown || texts.length < 2} onClick={() => setLots(draw())}>
      <Shuffle /> Other answers
    </Button>
  );
  return (
    <Section title="Try it" aside={again}>
      <p class={styles.stage} data-look={lookName(theme)}>
        {shown ? (
          <Sentence question={{ ...shown, takes: Math.min(shown.takes, most) }} cards={cards} />
        ) : (
          <small>A question shows here with some of your answers in it.</small>
        )}
      </p>
    </Section>
  );
}
