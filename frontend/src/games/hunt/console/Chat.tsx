import { useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Field } from "../../../host/controls/Field";
import { Row } from "../../../host/controls/Row";
import { Section } from "../../../host/controls/Section";
import { Tip } from "../../../host/controls/Tip";
import { onEnter } from "../../../host/keys";
import { phrases } from "../phrases/phrases";
import { markUp } from "../Rich";
import styles from "./console.module.css";
import { useSteering } from "./steering";

export function Chat() {
  const { view, team, send, hands } = useSteering();
  const [text, setText] = useState("");
  const say = phrases[view.tv.language];
  const villain = view.tv.villain || "the villain";

  function write(to?: string) {
    if (text.trim()) void send("write", { team: to, text });
    setText("");
  }

  return (
    <Section class={styles.card} title="Chat" aside={<bdi>{team.name}</bdi>}>
      {view.calling.includes(team.id) && (
        <Tip tone="warn" title="They need advice">
          {hands && <Button onClick={() => send("dismissCall", { team: team.id })}>Dealt with</Button>}
        </Tip>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class={styles.scroll} role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {view.chat.length === 0 && <p class={styles.quiet}>Nobody has written yet.</p>}
          {view.chat.map(({ number, by, text, gloat }) => (
            <p key={number} class={styles.message} data-villain={!by} dir="auto">
              <span class={styles.quiet}>{by ?? villain}</span>
              {gloat ? markUp(text ?? (gloat === "low" ? say.low : say.up)) : text}
            </p>
          ))}
        </div>
      </div>
      {hands && (
        <>
          <Field
            label={`Write as ${villain}`}
            dir="auto"
            maxLength={500}
            value={text}
            onValue={setText}
            onKeyDown={onEnter(() => write(team.id))}
          />
          <Row even>
            <Button look="primary" disabled={!text.trim()} onClick={() => write(team.id)}>
              To this team
            </Button>
            <Button disabled={!text.trim()} onClick={() => write()}>
              To every team
            </Button>
          </Row>
        </>
      )}
    </Section>
  );
}
