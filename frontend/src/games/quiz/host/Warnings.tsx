import { Section } from "../../../host/controls/Section";
import { Tip } from "../../../host/controls/Tip";
import { counted } from "../../../ui/words";
import type { Warning } from "../quiz.gen";
import styles from "./Warnings.module.css";

/** Everything in a file that was skipped, moved or guessed. */
export function Warnings({ warnings }: { warnings: Warning[] }) {
  const aside = warnings.length === 1 ? "It does not stop the import" : "None of them stops the import";
  return (
    <Section title={counted(warnings.length, "warning")} aside={aside} class={styles.warnings}>
      <div>
        {[...warnings.entries()].map(([at, { place, message }]) => (
          <Tip key={at} tone="warn" title={place}>
            {message}
          </Tip>
        ))}
      </div>
    </Section>
  );
}
