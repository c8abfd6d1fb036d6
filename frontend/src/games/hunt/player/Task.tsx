import type { TaskView } from "../hunt.gen";
import { Rich } from "../Rich";
import { Button } from "./Button";
import { Entry } from "./Entry";
import { Hints } from "./Hints";
import parts from "./parts.module.css";
import { usePlay } from "./play";
import { Taunt } from "./Taunt";
import { toolIcons } from "./tools/tools";

export function Task({ station, task }: { station: string; task: TaskView }) {
  const { say, visitor, openTool } = usePlay();
  const { tool } = task;
  const Icon = tool && toolIcons[tool];
  return (
    <>
      <section class={parts.card} aria-label={say.task}>
        <h2 class={parts.label}>{say.task}</h2>
        <Rich text={task.text} />
        {task.picture && <img class={parts.picture} src={task.picture} alt={say.taskPicture} />}
        {tool && Icon && (
          <Button onClick={() => openTool(tool)}>
            <Icon /> {say[tool]}
          </Button>
        )}
        <Entry
          label={say.answer}
          waiting={visitor.pending("answer").map(({ text }) => text)}
          onEnter={(text) => visitor.send("answer", { station, text })}
        />
        <Taunt />
      </section>
      <Hints station={station} task={task} />
    </>
  );
}
