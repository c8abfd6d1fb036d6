import { useState } from "preact/hooks";
import { messageOf } from "../../connection/api";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Field } from "../controls/Field";
import { Tip } from "../controls/Tip";

interface Props {
  title: string;
  label: string;
  hint: string;
  initial?: string;
  /** The words on the button. */
  yes: string;
  /** If it throws, the dialog stays and says why. */
  onAnswer(text: string): unknown;
  onClose(): void;
}

/** Asks for one line of text. */
export function AskText({ title, label, hint, initial = "", yes, onAnswer, onClose }: Props) {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();

  async function submit() {
    try {
      await onAnswer(text.trim());
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const footer = (
    <Button big look="primary" type="submit" disabled={!text.trim()}>
      {yes}
    </Button>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose} onSubmit={submit}>
      <p>{hint}</p>
      <Field data-focus label={label} value={text} onValue={setText} />
      {problem && <Tip tone="bad">{problem}</Tip>}
    </Dialog>
  );
}
