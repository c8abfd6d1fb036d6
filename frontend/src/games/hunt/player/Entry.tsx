import { Clock } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { Button } from "./Button";
import styles from "./Entry.module.css";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";

interface Props {
  label: string;
  /** What has been entered, and has not reached the server. */
  waiting: string[];
  /** A message may be long, and the keyboard may correct it. */
  prose?: boolean;
  /** For a field that something else writes in too. */
  state?: [string, (text: string) => void];
  onEnter(text: string): void;
}

/** A line to type and send. */
export function Entry({ label, waiting, prose, state, onEnter }: Props) {
  const { say, visitor } = usePlay();
  const own = useState("");
  const [text, setText] = state ?? own;
  const id = useId();

  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) onEnter(text.trim());
    setText("");
  }

  return (
    <>
      <form class={styles.entry} onSubmit={submit}>
        <label for={id} class={parts.label}>
          {label}
        </label>
        <input
          id={id}
          class={parts.input}
          dir="auto"
          autoComplete="off"
          // In small letters it would set a property, for which even "off" is true.
          autoCorrect={prose ? "on" : "off"}
          spellcheck={!!prose}
          enterKeyHint="send"
          maxLength={prose ? 500 : 160}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button main type="submit">
          {say.send}
        </Button>
      </form>
      {waiting.length > 0 && visitor.trouble.value && (
        <Note Icon={Clock}>
          {say.waiting}: <bdi>{waiting.join(" · ")}</bdi>
        </Note>
      )}
    </>
  );
}
