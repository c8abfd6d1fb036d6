import { Gift, Lock, Snowflake } from "lucide-preact";
import { span } from "../clock";
import { Button } from "./Button";
import { Dice } from "./Dice";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { Quiz } from "./Quiz";

/** The ways to win time back, and the jokers. */
export function Time() {
  const { view, say, visitor } = usePlay();
  const { jokers, freeze, extra } = view;
  const offered = (chance: typeof extra.dice) => chance.used + chance.left > 0;
  return (
    <div class={parts.column}>
      {(offered(extra.dice) || offered(extra.quiz)) && (
        <>
          <h1 class={parts.title}>{say.winTime}</h1>
          {!extra.open && <Note Icon={Lock}>{say.notYet}</Note>}
          {offered(extra.dice) && (extra.open || extra.throw) && <Dice />}
          {offered(extra.quiz) && (extra.open || extra.question) && <Quiz />}
        </>
      )}
      <h1 class={parts.title}>{say.jokers}</h1>
      <section class={parts.card}>
        <h2 class={parts.heading}>
          <Gift /> {say.freeHint}
        </h2>
        <p>{jokers.includes("hint") ? say.freeHintHeld : say.spent}</p>
      </section>
      <section class={parts.card}>
        <h2 class={parts.heading}>
          <Snowflake /> {say.freezer}
        </h2>
        {freeze ? (
          <Button main disabled={visitor.pending("freeze").length > 0} onClick={() => visitor.send("freeze", {})}>
            {say.freeze(span(freeze))}
          </Button>
        ) : (
          <p>{jokers.includes("freeze") ? say.afterStart : say.spent}</p>
        )}
      </section>
    </div>
  );
}
