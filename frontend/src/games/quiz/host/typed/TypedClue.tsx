import { Section } from "../../../../host/controls/Section";
import type { ClueView } from "../../quiz.gen";
import { FinalProgress } from "../FinalProgress";
import type { Running } from "../running";
import { Guesses } from "./Guesses";

/** A clue with no race, up to where its answers are ruled on. */
export function TypedClue({ quiz, clue }: { quiz: Running; clue: ClueView }) {
  const { phase } = quiz.view.tv;
  const ballpark = clue.kind === "ballpark";
  if (phase === "typing") return <FinalProgress quiz={quiz} />;
  if (phase !== "reading") return ballpark ? <Guesses guesses={clue.typed?.guesses ?? []} /> : null;
  return (
    <Section title={ballpark ? "Ballpark" : "Everyone answers"}>
      <p>
        Read it out, then start the typing.{" "}
        {ballpark ? "The closest number wins, and nobody loses." : "Every right answer wins, and a miss costs nothing."}
      </p>
    </Section>
  );
}
