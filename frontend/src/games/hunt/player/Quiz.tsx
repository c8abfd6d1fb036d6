import { Check, CircleHelp, X } from "lucide-preact";
import { span } from "../clock";
import { Rich } from "../Rich";
import { Button } from "./Button";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { useInSight } from "./sight";

/** A question for time. */
export function Quiz() {
  const { view, say, visitor } = usePlay();
  const { quiz, open, question } = view.extra;
  const { options = [], verdict } = question ?? {};
  const card = useInSight(!verdict && quiz.used);
  const busy = visitor.pending("reply").length + visitor.pending("drawQuestion").length > 0;
  return (
    <section ref={card} class={parts.card} aria-label={say.quiz}>
      <h2 class={parts.heading}>
        <CircleHelp /> {say.quiz}
      </h2>
      {question && <Rich text={question.text} />}
      {verdict ? (
        <div role="status">
          {verdict.chosen !== verdict.right && (
            <p>
              <X /> <s>{options[verdict.chosen]}</s>
            </p>
          )}
          <p>
            <Check /> {options[verdict.right]}
          </p>
          <b>{verdict.won ? say.won(span(verdict.won)) : say.lost}</b>
        </div>
      ) : (
        [...options.entries()].map(([option, words]) => (
          <Button key={option} disabled={busy} onClick={() => visitor.send("reply", { try: quiz.used, option })}>
            <bdi>{words}</bdi>
          </Button>
        ))
      )}
      <p class={parts.small}>{say.tries(quiz.left, span(quiz.bonus))}</p>
      {open && quiz.left > 0 && (!question || verdict) && (
        <Button main disabled={busy} onClick={() => visitor.send("drawQuestion", { try: quiz.used + 1 })}>
          {say.ask}
        </Button>
      )}
    </section>
  );
}
