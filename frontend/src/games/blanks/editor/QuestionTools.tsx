import { Button } from "../../../host/controls/Button";
import { Select } from "../../../host/controls/Select";
import { counted } from "../../../ui/words";
import type { Question } from "../deck.gen";
import { posed, withBlank } from "./cards";
import type { Writing } from "./writing";

interface Props {
  writing: Writing;
  /** The current one, unless that is yet to be written. */
  question?: Question;
  /** The most cards that a question can take. */
  most: number;
}

export function QuestionTools({ writing, question = { text: "" }, most }: Props) {
  const { pen, current, texts } = writing;
  const { text } = question;
  const [least, takes] = [posed({ text }).takes, posed(question).takes];
  const counts = Array.from({ length: most }, (_, at) => at + 1).filter((count) => count >= least);
  const options = [...new Set([...counts, takes])].map((count) => ({
    value: `${count}`,
    label: `Takes ${counted(count, "card")}`,
  }));

  function addBlank({ currentTarget }: { currentTarget: HTMLElement }) {
    // A field keeps its selection while the focus is elsewhere. It may be on another page, though.
    const field = currentTarget.closest("section")?.querySelector<HTMLTextAreaElement>("[aria-current]");
    const [start, end] = field ? [field.selectionStart, field.selectionEnd] : [text.length, text.length];
    const blanked = withBlank(text, start, end);
    pen.write(current, blanked.text);
    pen.go(current, blanked.caret);
  }

  return (
    <>
      <Button title="Or type an underscore" onClick={addBlank}>
        Add a blank
      </Button>
      {current < texts.length && (
        <Select
          label={`Cards that question ${current + 1} takes`}
          options={options}
          value={`${takes}`}
          onValue={(count) => pen.take(current, Number(count))}
        />
      )}
    </>
  );
}
