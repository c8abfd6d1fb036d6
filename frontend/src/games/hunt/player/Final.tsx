import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Face } from "../face/Face";
import type { FinalView } from "../hunt.gen";
import { Rich } from "../Rich";
import { Entry } from "./Entry";
import styles from "./Final.module.css";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { Taunt } from "./Taunt";

/** The letters, shuffled, and the password. A letter can be tapped into it. */
export function Final({ final: { letters, hint } }: { final: FinalView }) {
  const { view, say, visitor } = usePlay();
  const [text, setText] = useState("");
  const typed = (letter: string) => text.toLowerCase().split(letter.toLowerCase()).length - 1;
  return (
    <>
      <Face class={classes(parts.portrait, styles.face)} face={view.face} mood="sad" />
      <section class={parts.card}>
        <h1 class={parts.title}>{say.final}</h1>
        {(hint || letters.length > 0) && <Rich text={hint || say.finalHint} />}
        <div class={parts.tiles}>
          {[...letters.entries()].map(([at, letter]) => (
            <button
              key={at}
              type="button"
              class={classes(parts.tile, styles.letter)}
              disabled={letters.slice(0, at).filter((other) => other === letter).length < typed(letter)}
              onClick={() => setText(text + letter)}
            >
              {letter}
            </button>
          ))}
        </div>
        <Entry
          label={say.password}
          state={[text, setText]}
          waiting={visitor.pending("password").map(({ text }) => text)}
          onEnter={(text) => visitor.send("password", { text })}
        />
        <Taunt />
      </section>
    </>
  );
}
