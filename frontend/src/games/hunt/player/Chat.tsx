import { Hand } from "lucide-preact";
import { Rich } from "../Rich";
import { Bubble } from "./Bubble";
import { Button } from "./Button";
import styles from "./Chat.module.css";
import { Entry } from "./Entry";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";

/** The half-typed message is kept outside, where it outlasts a look at another tab. */
export function Chat({ message }: { message: [string, (text: string) => void] }) {
  const { view, say, visitor } = usePlay();
  return (
    <div class={parts.column}>
      <section class={parts.card} role="log" aria-label={say.chat}>
        <h1 class={parts.heading}>{say.chat}</h1>
        {view.chat.length === 0 && <p>{say.noMessages}</p>}
        {view.chat.map(({ number, by, text, gloat }) =>
          by ? (
            <p key={number} class={styles.ours} dir="auto">
              <b>{by}</b> {text}
            </p>
          ) : (
            <Bubble key={number} mood={gloat ? "laughing" : "plain"}>
              {gloat ? <Rich text={text ?? (gloat === "low" ? say.low : say.up)} /> : <p>{text}</p>}
            </Bubble>
          ),
        )}
      </section>
      <div class={parts.card}>
        <Entry
          prose
          state={message}
          label={say.message}
          waiting={visitor.pending("say").map(({ text }) => text)}
          onEnter={(text) => visitor.send("say", { text })}
        />
        {view.calling || visitor.pending("askAdvice").length > 0 ? (
          <Note Icon={Hand}>{view.calling ? say.called : say.waiting}</Note>
        ) : (
          <Button onClick={() => visitor.send("askAdvice", {})}>
            <Hand /> {say.needAdvice}
          </Button>
        )}
      </div>
    </div>
  );
}
