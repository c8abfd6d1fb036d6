import { Check, Hourglass, Lock, Tv, X } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { useCountdown } from "../../../connection/time";
import { Placard } from "../../../player/Placard";
import { isolated, money, signed } from "../../../ui/words";
import type { ClueHeading, Commands, PlayerView, Writing } from "../quiz.gen";
import { AnswerForm } from "./AnswerForm";
import { useDraft } from "./draft";
import { Slip } from "./Slip";
import { Words } from "./Words";

/** An answer to a typed clue, from the first letter to its result. */
export function TypedAnswer({ view, clue, writing }: { view: PlayerView; clue: ClueHeading; writing: Writing }) {
  const send = useSend<Commands>(view.prompt);
  const [text, setText] = useDraft(writing, view.prompt);
  const countdown = useCountdown(view.timer);
  const ballpark = clue.kind === "ballpark";

  if (writing.open && countdown?.left !== 0) {
    const note = writing.reading ? `Read as ${writing.reading}` : "Type a number, like 1,280 or -40 or 3.5m";
    // The whole keyboard is kept for a number, since a phone's number pad has no minus and no "m".
    return (
      <AnswerForm
        topic={clue.category}
        stake={money(clue.value, view.currency)}
        label={ballpark ? "Your guess" : undefined}
        note={ballpark ? note : undefined}
        countdown={countdown}
        text={text}
        maxLength={writing.maxLength}
        onText={setText}
        onDone={() => send("answer", { text })}
      >
        <Words view={view} />
      </AnswerForm>
    );
  }
  const written = ballpark ? writing.reading : writing.open ? text.trim() : writing.text;
  const label = `${view.lineup?.teams ? "Your team" : "You"} ${ballpark ? "guessed" : "wrote"}`;
  return (
    <Placard {...(view.phase === "settled" ? resultOf(view, writing, ballpark) : waitOf(view, writing))}>
      <Slip entries={[{ label, text: written || "Nothing" }]} />
    </Placard>
  );
}

function waitOf({ phase }: PlayerView, writing: Writing) {
  if (phase === "comparing") return { icon: Tv, title: "Eyes on the TV", line: "Who came closest?" };
  if (phase === "typing" && !writing.open) {
    return { icon: Lock, title: "Answer locked in", line: "The others are still writing." };
  }
  return { icon: Hourglass, title: "Pens down", line: "The host is reading the answers." };
}

function resultOf({ ruling, winner, currency }: PlayerView, writing: Writing, ballpark: boolean) {
  if (ruling?.right) {
    const title = ballpark ? "Closest!" : "Right!";
    return { icon: Check, tone: "good", title, line: signed(ruling.amount, currency) } as const;
  }
  if (ruling) return { icon: X, tone: "bad", title: "Not quite", line: "No points lost" } as const;
  if (ballpark && winner && writing.reading) {
    return { guest: winner, title: `${isolated(winner.name)} was closer`, line: "No points lost." };
  }
  return { icon: Tv, title: "The answer is on the TV", line: "No points lost." };
}
