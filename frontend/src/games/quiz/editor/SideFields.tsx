import { Segments } from "../../../host/controls/Segments";
import { targetIn } from "./ballpark";
import { formOf, switchForm } from "./clips";
import { useEditing } from "./editing";
import { MediaFields } from "./MediaFields";
import { clueAt, type SideName, withWords, wordsOf } from "./places";
import { RebusFields } from "./RebusFields";
import styles from "./SideFields.module.css";
import { Writing } from "./Writing";

const forms = [
  ["", "Text"],
  ["image", "Picture"],
  ["audio", "Audio"],
  ["video", "Video"],
  ["rebus", "Rebus"],
] as const;

/** Fields are named as the server's findings name them. */
const sides = {
  question: { noun: "Clue", words: "first clueText bottomCaption", top: "topCaption", file: "clueType", rows: 3 },
  answer: {
    noun: "Answer",
    words: "correctResponse answerBottomCaption",
    top: "answerTopCaption",
    file: "answerType",
    rows: 1,
  },
};

/** The clue or the answer: its words, and any media that they go with. */
export function SideFields({ name, onEnter }: { name: SideName; onEnter(): void }) {
  const editing = useEditing();
  const side = clueAt(editing.board, editing.cursor)[name] ?? {};
  const { noun, words, top, file, rows } = sides[name];
  const form = formOf(side);

  function writeWords(text: string) {
    const { ballpark } = clueAt(editing.board, editing.cursor);
    // A Ballpark's target follows its answer until it is given a number of its own.
    const follows = name === "answer" && ballpark === targetIn(wordsOf(side));
    editing.setClue({ [name]: withWords(side, text), ...(follows && { ballpark: targetIn(text) }) }, `${name}Words`);
  }

  const kind = (
    <div class={styles.form} data-field={`${name}Kind`}>
      <Segments
        small
        label={`Kind of ${noun.toLowerCase()}`}
        options={name === "question" || form === "rebus" ? forms : forms.slice(0, -1)}
        value={form}
        onValue={(chosen) =>
          editing.setSide(name, (old) => switchForm(old, chosen), { milestone: Boolean(side.media) })
        }
      />
    </div>
  );
  return (
    <fieldset
      class={styles.side}
      aria-label={`The ${noun.toLowerCase()}`}
      data-side={name}
      onFocusIn={() => {
        editing.side.value = name;
      }}
    >
      <b aria-hidden="true">{noun}</b>
      {/* Each side's kind is out of the way of a Tab from the clue's words to the answer's. */}
      {name === "question" && kind}
      {form === "rebus" && <RebusFields name={name} side={side} />}
      {form && form !== "rebus" && <MediaFields name={name} side={side} field={file} />}
      {form && (
        <Writing
          label={`${noun}: caption above`}
          placeholder="Caption above"
          field={top}
          value={side.topCaption}
          maxLength={1000}
          onValue={(topCaption) => editing.setSide(name, (old) => ({ ...old, topCaption }), { field: top })}
          onEnter={() => editing.focus(words.split(" ")[0] ?? "")}
        />
      )}
      <Writing
        label={form ? `${noun}: caption below` : noun}
        placeholder={form ? (name === "answer" ? "The answer in words" : "Caption below") : undefined}
        field={words}
        below={name === "answer" ? "answerKind" : undefined}
        rows={form ? 1 : rows}
        value={form ? side.bottomCaption : side.text}
        maxLength={form ? 1000 : 20000}
        onValue={writeWords}
        onEnter={onEnter}
      />
      {name === "answer" && kind}
    </fieldset>
  );
}
