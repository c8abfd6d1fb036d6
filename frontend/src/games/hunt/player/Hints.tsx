import { Clock, Gift, Lightbulb, Timer } from "lucide-preact";
import { useState } from "preact/hooks";
import { span } from "../clock";
import type { TaskView } from "../hunt.gen";
import { Rich } from "../Rich";
import { singly } from "../singly";
import { Button } from "./Button";
import { Note } from "./Note";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { useInSight } from "./sight";

/** The hints that have been taken, and the next. It takes two taps, since it costs the whole team. */
export function Hints({ station, task: { hints, costs } }: { station: string; task: TaskView }) {
  const { view, say, visitor } = usePlay();
  const [considered, consider] = useState(0);
  const [cost] = costs;
  const number = hints.length + 1;
  const card = useInSight(considered);
  const take = (free: boolean) => {
    consider(0);
    void visitor.send("takeHint", { station, number, free });
  };
  if (hints.length + costs.length === 0) return null;
  return (
    <section ref={card} class={parts.card} aria-label={say.hints}>
      {[...hints.entries()].map(([at, hint]) => (
        <div key={at}>
          <h2 class={parts.label}>{say.hint(at + 1)}</h2>
          <Rich text={hint} />
        </div>
      ))}
      {cost === undefined ? null : visitor.pending("takeHint").length > 0 ? (
        <Note Icon={Clock}>{say.waiting}</Note>
      ) : considered === number ? (
        <>
          <Button onClick={() => consider(0)}>{say.cancel}</Button>
          {view.jokers.includes("hint") && (
            <Button main onClick={singly(() => take(true))}>
              <Gift /> {say.useFreeHint}
            </Button>
          )}
          <Button main onClick={singly(() => take(false))}>
            <Timer /> {say.costs(span(cost))}
          </Button>
        </>
      ) : (
        <Button onClick={() => consider(number)}>
          <Lightbulb /> {say.hint(number)} (−{span(cost)})
        </Button>
      )}
    </section>
  );
}
