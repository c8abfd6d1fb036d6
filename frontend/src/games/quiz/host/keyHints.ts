import { useHosting } from "../../../host/room/hosting";
import type { Hints } from "../../../host/room/KeysBar";
import type { Running } from "./running";

/** The quiz's keys that do something now. */
export function useKeyHints(quiz: Running): Hints {
  const { onStage } = useHosting();
  const settled = quiz.view.tv.phase === "settled";
  return [
    quiz.cursor && { key: "← ↑ → ↓ Enter", label: "Pick a clue" },
    quiz.view.can.judge && !onStage && { key: "↑ ↓ Y N", label: "Rule on an answer" },
    // In a crowd the TV's seats change places, and a number would be a guess.
    quiz.view.can.award &&
      quiz.view.tv.count <= quiz.view.tv.seats.length && {
        key: "1 to 8",
        label: settled ? "That seat was right" : "That seat answers",
      },
    ...Object.values(quiz.actions).filter(
      (action) => action === quiz.actions.next || action?.label !== quiz.actions.next?.label,
    ),
  ];
}
