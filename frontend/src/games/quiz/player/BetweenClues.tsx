import { Flag, Sparkles } from "lucide-preact";
import { Placard } from "../../../player/Placard";
import type { PlayerView } from "../quiz.gen";
import { Leaders } from "./Leaders";

/** Nothing to press: what is going on, and who leads. */
export function BetweenClues({ view }: { view: PlayerView }) {
  const anyScore = view.leaders.some((leader) => leader.score !== 0);
  return <Placard {...newsOf(view)}>{anyScore && <Leaders view={view} />}</Placard>;
}

function newsOf({ phase, round, picker, me }: PlayerView) {
  if (phase === "standings") return { icon: Flag, title: "End of the round", line: `That was ${round}.` };
  if (phase !== "picking" || !picker) return { icon: Sparkles, title: round, line: "The categories are on the TV." };
  if (picker.seat === me.seat) return { guest: me, title: "Your pick", line: "Name a category and a value." };
  return { guest: picker, title: `${picker.name} picks`, line: "Get your thumb ready." };
}
