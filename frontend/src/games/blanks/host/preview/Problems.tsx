import { Section } from "../../../../host/controls/Section";
import { Tip } from "../../../../host/controls/Tip";
import { counted, isolated } from "../../../../ui/words";
import type { Preview, Warning } from "../../deck.gen";
import styles from "./Problems.module.css";
import { totalOf } from "./Totals";

/** What was left out of a file, and the cards that are kept but cannot be played. */
export function Problems({ file }: { file: Preview }) {
  const findings = file.decks.flatMap(({ name, findings }) =>
    findings.map(({ pile, index, text, message }) => {
      const card = `${pile === "questions" ? "Question" : "Answer"} ${index + 1}`;
      return { place: file.decks.length > 1 ? `${isolated(name)}, ${card}` : card, text, message };
    }),
  );
  const list = (noun: string, aside: string, shown: Warning[], total: number) =>
    total > 0 && (
      <Section title={counted(total, noun)} aside={aside} class={styles.problems}>
        {[...shown.entries()].map(([at, { place, text, message }]) => (
          <Tip key={at} tone="warn" title={place}>
            {message} {text && <q dir="auto">{text}</q>}
          </Tip>
        ))}
        {total > shown.length && <p>And {(total - shown.length).toLocaleString("en-US")} more.</p>}
      </Section>
    );
  return (
    <>
      {list("warning", "The import can go ahead", file.warnings ?? [], file.warned)}
      {list("unplayable card", "Kept, and marked in the editor", findings, totalOf(file, "unplayable"))}
    </>
  );
}
