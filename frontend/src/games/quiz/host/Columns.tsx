import { ArrowRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Section } from "../../../host/controls/Section";
import { Select } from "../../../host/controls/Select";
import type { FileColumn, Option } from "../quiz.gen";
import styles from "./Columns.module.css";
import { withMeaning } from "./choices";

/** The meanings whose cells can give a clue or its answer away, as even the name of a picture can. */
const telling = new Set([
  ...["clueText", "correctResponse", "option", "wrong", "image", "audio", "video", "ballpark"],
  ...["topCaption", "bottomCaption", "answerTopCaption", "answerBottomCaption"],
  ...["partA", "partALabel", "partB", "partBLabel"],
]);

interface Props {
  columns: FileColumn[];
  meanings: Option[];
  /** What the host has made of each column, once they have changed one. */
  chosen?: string[];
  uncovered: boolean;
  onChoose(chosen: string[]): void;
}

/** What each column of a file becomes. It remembers how it first saw them, so another table needs another key. */
export function Columns({ columns, meanings, chosen, uncovered, onChoose }: Props) {
  const first = useRef(columns).current;
  const changing = useRef<{ column: number; before: string[] }>();
  const becomes = columns.map((column, at) => chosen?.[at] ?? column.becomes);
  const options = [{ value: "", label: "Don’t import" }, ...meanings];

  function choose(column: number, meaning: string) {
    // Arrow keys choose each meaning that they pass, which must not strip the other columns one by one.
    if (changing.current?.column !== column) changing.current = { column, before: becomes };
    onChoose(withMeaning(changing.current.before, column, meaning));
  }

  // A guess cannot be checked without its sample. Answers are still answers once their column has lost its meaning.
  const isCovered = (at: number) =>
    !uncovered && !first[at]?.guessed && [first[at]?.becomes, becomes[at]].some((it) => telling.has(it ?? ""));

  return (
    <Section
      title="Columns"
      aside={`${becomes.filter(Boolean).length} of ${columns.length} used`}
      class={styles.columns}
    >
      <div class={styles.scroller}>
        <table>
          <thead>
            <tr>
              <th>In your file</th>
              <th>Sample</th>
              <th>Becomes</th>
            </tr>
          </thead>
          <tbody>
            {[...columns.entries()].map(([at, { name, sample, guessed }]) => (
              <tr key={at} data-used={!!becomes[at]}>
                <th scope="row" title={name}>
                  <bdi>{name}</bdi>
                </th>
                <td>
                  {sample && isCovered(at) ? (
                    <span class={styles.covered} role="img" aria-label="Covered" title="Covered" />
                  ) : (
                    <bdi title={sample}>{sample}</bdi>
                  )}
                </td>
                <td>
                  <div class={styles.becomes}>
                    <ArrowRight />
                    <Select
                      label={`${name} becomes`}
                      options={options}
                      value={becomes[at] ?? ""}
                      badge={guessed && !chosen ? "Guessed" : undefined}
                      dashed={!becomes[at]}
                      onValue={(meaning) => choose(at, meaning)}
                    />
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
