import type { Clue, Part } from "../quiz.gen";
import { useEditing } from "./editing";
import styles from "./PartFields.module.css";
import { clueAt, withWords, wordsOf } from "./places";
import { Setting } from "./Setting";
import { Writing } from "./Writing";

const joined = (parts: Part[]) =>
  parts
    .map(({ text }) => text?.trim())
    .filter(Boolean)
    .join(" · ");

/** The two answers of a clue in a two-part category. */
export function PartFields() {
  const editing = useEditing();
  const { parts = [{}, {}], answer = {} } = clueAt(editing.board, editing.cursor);

  function set(index: number, fields: Part, field: string) {
    const changed: Clue = { parts: [{ ...parts[0] }, { ...parts[1] }] };
    Object.assign(changed.parts?.[index] ?? {}, fields);
    // The whole answer follows its parts until it is given words of its own.
    if (["", joined(parts)].includes(wordsOf(answer))) changed.answer = withWords(answer, joined(changed.parts ?? []));
    editing.setClue(changed, field);
  }

  return (
    <Setting above name="The two parts">
      {["A", "B"].map((letter, index) => (
        <div key={letter} class={styles.part}>
          <Writing
            label={`Label of part ${letter}`}
            placeholder={`Part ${letter}`}
            field={`part${letter}Label`}
            value={parts[index]?.label}
            maxLength={60}
            onValue={(label) => set(index, { label }, `label${letter}`)}
            onEnter={() => editing.focus(`part${letter}`)}
          />
          <Writing
            label={`Part ${letter}`}
            placeholder="Its answer"
            field={`part${letter}`}
            value={parts[index]?.text}
            maxLength={20000}
            onValue={(text) => set(index, { text }, letter)}
            onEnter={() => (index === 0 ? editing.focus("partB") : editing.advance())}
          />
        </div>
      ))}
    </Setting>
  );
}
