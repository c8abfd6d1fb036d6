import { Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Countdown } from "../../../connection/time";
import { useAnnouncement } from "../../../player/announcements";
import { Button } from "../../../player/Button";
import { Field } from "../../../player/Field";
import styles from "./AnswerForm.module.css";
import { Clock } from "./Clock";

interface Props {
  topic: string;
  stake: string;
  label?: string;
  /** Goes right under the field. */
  note?: string;
  /** The clue, if the phone shows it. */
  children?: ComponentChildren;
  countdown?: Countdown;
  text: string;
  maxLength: number;
  onText(text: string): void;
  onDone(): Promise<unknown>;
}

/** Everything is kept close under the header, where the on-screen keyboard does not reach. */
export function AnswerForm(props: Props) {
  const { topic, stake, label = "Your answer", note, countdown, text, maxLength, onText, onDone, children } = props;
  const [sending, setSending] = useState(false);
  useAnnouncement("Type your answer", topic);

  async function submit(event: Event) {
    event.preventDefault();
    setSending(true);
    await onDone();
    setSending(false);
  }

  return (
    <form class={styles.form} onSubmit={submit}>
      <h1>
        {topic} <b>{stake}</b>
      </h1>
      {countdown && <Clock countdown={countdown} class={styles.clock} />}
      <div>
        <Field label={label} value={text} maxLength={maxLength} enterkeyhint="send" urgent onText={onText} />
        {note && (
          <p class={styles.note} role="status">
            {note}
          </p>
        )}
      </div>
      <Button type="submit" disabled={sending || text.trim() === ""}>
        <Lock /> Lock in answer
      </Button>
      {children}
      <p class={styles.hint}>Whatever is typed when time runs out counts.</p>
    </form>
  );
}
