import { Check, Hourglass, Lock, Tv, X } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { useCountdown } from "../../../connection/time";
import { Placard } from "../../../player/Placard";
import { money, signed } from "../../../ui/words";
import type { Commands, FinalHeading, PlayerView, Writing } from "../quiz.gen";
import { AnswerForm } from "./AnswerForm";
import { useDraft } from "./draft";
import { Slip } from "./Slip";
import { Words } from "./Words";

/** A finalist's answer, from the first letter to its ruling. */
export function FinalAnswer({ view, final, writing }: { view: PlayerView; final: FinalHeading; writing: Writing }) {
  const send = useSend<Commands>(view.prompt);
  const [text, setText] = useDraft(writing, view.prompt);
  const countdown = useCountdown(view.timer);
  const stake = money(view.wagered?.[final.part] ?? 0, view.currency);
  const topic = final.topics[final.part]?.title ?? view.round;

  if (writing.open && countdown?.left !== 0) {
    return (
      <AnswerForm
        topic={topic}
        stake={stake}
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
  const written = (writing.open ? text.trim() : writing.text) || "Nothing";
  return (
    <Placard {...newsOf(view, writing)}>
      <Slip
        entries={[
          { label: view.lineup?.teams ? "Your team wrote" : "You wrote", text: written },
          { label: `Your wager on ${topic}`, text: stake },
        ]}
      />
    </Placard>
  );
}

function newsOf({ phase, ruling, currency }: PlayerView, writing: Writing) {
  if (ruling) {
    const line = ruling.amount === 0 ? "Nothing at stake" : signed(ruling.amount, currency);
    if (ruling.right) return { icon: Check, tone: "good", title: "Right!", line } as const;
    return { icon: X, tone: "bad", title: "Not quite", line } as const;
  }
  if (phase === "finalReveal") return { icon: Tv, title: "Eyes on the TV", line: "Your turn is coming." };
  if (phase === "finalClue" && !writing.open) {
    return { icon: Lock, title: "Answer locked in", line: "The others are still writing." };
  }
  return { icon: Hourglass, title: "Pens down", line: "The host is reading the answers." };
}
