import { lookName, looks } from "../../../ui/look";
import { counted } from "../../../ui/words";
import type { Outline } from "../deck.gen";
import styles from "./Cover.module.css";

/** A deck's first question and answer, in its theme. */
export function Cover({ outline }: { outline: unknown }) {
  const { theme = "", extends: variants, question, answer } = outline as Outline;
  const extension = Boolean(variants?.length);
  return (
    <span
      class={styles.cover}
      data-look={lookName(extension ? "" : theme)}
      data-extension={extension}
      aria-hidden="true"
    >
      <span class={styles.question} data-empty={!question}>
        <span dir="auto">{question?.replace(/_+/g, "____")}</span>
      </span>
      <span class={styles.answer} data-empty={!answer}>
        <span dir="auto">{answer}</span>
      </span>
      <b>{extension ? "Extension" : looks.find(([look]) => look === theme)?.[1]}</b>
    </span>
  );
}

export function describe(outline: unknown): string {
  const { questions, answers } = outline as Outline;
  return questions + answers === 0
    ? "No cards yet"
    : `${counted(questions, "question")}, ${counted(answers, "answer")}`;
}
