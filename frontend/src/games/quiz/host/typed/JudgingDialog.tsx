import { ListChecks } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../../../host/controls/Button";
import { Dialog } from "../../../../host/controls/Dialog";
import { useKeys } from "../../../../host/keys";
import { FinalAnswers } from "../FinalAnswers";
import { answerOf } from "../rehearsal/mind";
import type { Running } from "../running";

/** Rulings on the stage, in front of the room. The answers are locked by now, so nobody gains by seeing them. */
export function JudgingDialog({ quiz }: { quiz: Running }) {
  const { view, actions, open } = quiz;
  const over = view.tv.phase !== "judging";
  useEffect(() => (over ? open() : undefined), [over, open]);
  useKeys({ Space: actions.next?.run }, { inDialog: true });
  if (over) return null;

  const answer = answerOf(view.card);
  return (
    <Dialog
      title="Rule on the answers"
      subtitle={answer && `The right one: ${answer}`}
      icon={<ListChecks />}
      width={680}
      footer={
        <Button big look="primary" onClick={actions.next?.run}>
          {actions.next?.label}
        </Button>
      }
      onClose={() => open()}
    >
      <FinalAnswers quiz={quiz} groups={view.answers ?? []} onStage />
      <p>
        <kbd>↑ ↓</kbd> Choose <kbd>Y</kbd> Right <kbd>N</kbd> Wrong <kbd>H</kbd> Hide <kbd>Space</kbd> Go on
      </p>
    </Dialog>
  );
}
