import { CircleCheck, CircleX, TriangleAlert } from "lucide-preact";
import { counted } from "../../../ui/words";
import { useEditing } from "./editing";
import styles from "./Findings.module.css";

/** Whether the board is ready to play, and if not, the way to each thing that is wrong. */
export function Findings() {
  const editing = useEditing();
  const { findings } = editing.review;
  const ordered = [...findings.filter(({ must }) => must), ...findings.filter(({ must }) => !must)];
  return (
    <section class={styles.findings} aria-label="Ready to play?">
      {findings.length === 0 ? (
        <h3 class={styles.ready}>
          <CircleCheck /> Ready to play
        </h3>
      ) : (
        <h3>Ready to play? {counted(findings.length, "thing")} to look at</h3>
      )}
      <ul>
        {ordered.map((finding) => (
          <li key={JSON.stringify(finding)}>
            <button type="button" data-must={finding.must} onClick={() => editing.go(finding, finding.field)}>
              <strong>
                {finding.must ? <CircleX /> : <TriangleAlert />} {finding.must ? "Must fix" : "Check"}
              </strong>
              <b dir="auto">{finding.where}</b>
              <span title={finding.message}>{finding.message}</span>
              <u>Go there</u>
            </button>
          </li>
        ))}
        {findings.length < 2 && (
          <li class={styles.tips}>
            Just type: <kbd>Enter</kbd> or <kbd>Tab</kbd> leads from title to clue to answer, and <kbd>↓</kbd> from
            there to the options. Drag a clue or a category to move it, drop a picture on a clue, or paste cells from a
            spreadsheet.
          </li>
        )}
      </ul>
    </section>
  );
}
