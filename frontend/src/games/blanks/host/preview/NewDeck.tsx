import { wholeLibrary } from "../../../../host/library/listing";
import { counted, isolated, listed } from "../../../../ui/words";
import type { DeckPreview, Preview } from "../../deck.gen";
import { variantsIn } from "../variants";
import styles from "./NewDeck.module.css";

interface Props {
  deck: DeckPreview;
  name: string;
  file: Preview;
  uncovered: boolean;
}

/** One deck of a file, with the first of its cards. */
export function NewDeck({ deck: { outline, questions, answers }, name, file, uncovered }: Props) {
  const cards = (pile: string, texts: string[]) => (
    <ul class={styles.cards} data-pile={pile} aria-label={`The first ${pile}`}>
      {[...texts.entries()].map(([at, text]) => (
        <li key={at} dir="auto">
          {text.replace(/_+/g, "_____")}
        </li>
      ))}
    </ul>
  );
  return (
    <section class={styles.deck} aria-label={name}>
      <header>
        <h3 dir="auto">{name}</h3>
        <span>
          {counted(outline.questions, "question")}, {counted(outline.answers, "answer")}
        </span>
      </header>
      <p>{roleOf(outline, file)}</p>
      {uncovered && questions.length > 0 && cards("questions", questions)}
      {uncovered && answers.length > 0 && cards("answers", answers)}
    </section>
  );
}

function roleOf({ extends: keys, limited, questions, answers }: DeckPreview["outline"], file: Preview): string {
  if (!keys) {
    if (questions === 0 || answers === 0)
      return `It needs ${questions ? "answers" : "questions"} before it can be played.`;
    return limited ? "A limited variant: too few cards for a full table or the longest game." : "A full variant.";
  }
  const inLibrary = variantsIn(wholeLibrary.value);
  const nameOf = (key: string) =>
    file.decks.find(({ outline }) => outline.key === key && !outline.extends)?.name ??
    inLibrary?.get(key) ??
    `“${key}”, which is not in the library`;
  return `An extension. It goes with ${listed(keys.flatMap(nameOf).map(isolated))}.`;
}
