import { Armchair, PenLine } from "lucide-preact";
import { Placard } from "../../../player/Placard";
import { money } from "../../../ui/words";
import type { ClueHeading, PlayerView } from "../quiz.gen";
import { TypedAnswer } from "./TypedAnswer";
import { Words } from "./Words";

/** A clue without a race: a Ballpark, or one that everyone answers. */
export function TypedClue({ view, clue }: { view: PlayerView; clue: ClueHeading }) {
  if (view.writing) {
    // A phone that slept from one such clue to the next must start on a clean sheet.
    return <TypedAnswer key={JSON.stringify(clue.slot)} view={view} clue={clue} writing={view.writing} />;
  }
  if (view.phase !== "reading") return <Placard icon={Armchair} title="Sit back" line="Follow this one on the TV." />;
  const value = money(clue.value, view.currency);
  const [title, task] =
    clue.kind === "ballpark"
      ? ["Ballpark", `Get ready to type a number. The closest wins ${value}`]
      : ["Everyone answers", `Get ready to type. A right answer wins ${value}`];
  return (
    <Placard icon={PenLine} title={title} line={`${task}, and a miss costs nothing.`}>
      <Words view={view} />
    </Placard>
  );
}
