import { Plus, Trash2, X } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import type { Question } from "../definition.gen";
import { useChange, useEditing, useFields } from "./editing";
import styles from "./editor.module.css";
import { Card, Line, Prose } from "./fields";

export function QuizTab() {
  const { hunt, review } = useEditing();
  const change = useChange();
  const add = () => change(({ quiz }) => quiz.push({ q: "", o: ["", "", ""], a: -1 }));
  return (
    <div class={styles.form}>
      <p>When time runs low, a team may ask for one of these, drawn by lot. The right answer wins minutes back.</p>
      {[...hunt.quiz.entries()].map(([at, question]) => (
        <QuestionCard key={at} question={question} at={at} />
      ))}
      <Button look="primary" disabled={hunt.quiz.length >= review.limits.questions} onClick={add}>
        <Plus /> Add a question
      </Button>
    </div>
  );
}

function QuestionCard({ question, at }: { question: Question; at: number }) {
  const { name, line, options: most } = useEditing().review.limits;
  const change = useChange();
  const field = useFields(({ quiz }) => quiz[at] ?? question);
  const { o: options, a: right } = question;
  const write = (option: number, words: string) =>
    change(({ quiz }) => quiz[at]?.o.splice(option, 1, words), `option ${at} ${option}`);
  const drop = (option: number) =>
    change(({ quiz }) => {
      const a = right === option ? -1 : right > option ? right - 1 : right;
      quiz[at] = { ...question, o: options.filter((_, other) => other !== option), a };
    });
  const remove = (
    <Button aria-label={`Remove question ${at + 1}`} onClick={() => change(({ quiz }) => quiz.splice(at, 1))}>
      <Trash2 />
    </Button>
  );
  return (
    <Card title={`Question ${at + 1}`} aside={remove}>
      <Prose label="Question" rows={1} most={line} bound={field("q")} />
      {[...options.entries()].map(([option, value]) => (
        <div key={option} class={styles.option}>
          <input
            type="radio"
            name={`right ${at}`}
            aria-label={`Option ${option + 1} is right`}
            checked={option === right}
            onChange={() => field("a").set(option)}
          />
          <Line
            label={`Option ${option + 1}${option === right ? " (right)" : ""}`}
            most={name}
            bound={{ value, set: (words) => write(option, words) }}
          />
          <Button look="bare" aria-label={`Remove option ${option + 1}`} onClick={() => drop(option)}>
            <X />
          </Button>
        </div>
      ))}
      {options.length < most && <Button onClick={() => field("o").set([...options, ""])}>Add an option</Button>}
    </Card>
  );
}
