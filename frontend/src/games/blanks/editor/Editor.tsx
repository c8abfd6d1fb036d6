import { useState } from "preact/hooks";
import { Tip } from "../../../host/controls/Tip";
import type { Draft } from "../../../host/editor/draft";
import type { Deck, Review } from "../deck.gen";
import { CardList } from "./CardList";
import { Details } from "./Details";
import styles from "./Editor.module.css";
import { type Filter, FilterBar } from "./FilterBar";
import { Progress } from "./Progress";
import { QuestionTools } from "./QuestionTools";
import { TryIt } from "./TryIt";
import { useWriting } from "./writing";

export function Editor({ draft: opened }: { draft: Draft }) {
  const draft = opened as unknown as Draft<Deck>;
  const deck = draft.body.value;
  const review = draft.review.value as Review;
  const questions = useWriting(draft, "questions");
  const answers = useWriting(draft, "answers");
  const [filter, setFilter] = useState<Filter>({ words: "", flawed: false });
  const extension = Boolean(deck.extends?.length);

  return (
    <main class={styles.editor}>
      <FilterBar filter={filter} flaws={review.findings.length} onFilter={setFilter} />
      <CardList writing={questions} filter={filter} questions={deck.questions}>
        <QuestionTools writing={questions} question={deck.questions[questions.current]} most={review.limits.takes} />
      </CardList>
      <CardList writing={answers} filter={filter} />
      <div class={styles.side}>
        {draft.autosave.state.value === "failed" && <Tip tone="bad">{draft.autosave.failure.value}</Tip>}
        <TryIt
          question={deck.questions[questions.current] ?? deck.questions[questions.current - 1]}
          answers={answers}
          most={review.limits.takes}
          theme={extension ? "" : deck.theme}
        />
        {!extension && <Progress review={review} />}
        <Details draft={draft} />
      </div>
    </main>
  );
}
