import type { View } from "../../../connection/protocol.gen";
import { Masthead } from "../../../tv/Masthead";
import { money } from "../../../ui/words";
import type { TVView } from "../quiz.gen";
import { Hold } from "./extras/Hold";

/** The masthead, with the round or the clue. */
export function Header({ room, view }: { room: View; view: TVView }) {
  return (
    <Masthead room={room} {...heading(room, view)}>
      {view.extras?.hold && <Hold timer={view.extras.hold} />}
    </Masthead>
  );
}

function heading(room: View, { phase, round, clue, final, currency }: TVView): { title: string; badge?: string } {
  // These screens have the round's name as their own headline.
  if (phase === "intro" || phase === "finalWager" || phase === "standings") return { title: room.title };
  if (final) {
    const badge = final.topics.length > 1 ? `Final ${final.part + 1} of ${final.topics.length}` : round;
    return { title: final.topics[final.part]?.title ?? "", badge };
  }
  if (!clue?.category) return { title: round };
  if (phase === "wagering") return { title: clue.category };
  if (clue.wager) return { title: clue.category, badge: `Wager ${money(clue.value, currency)}` };
  return { title: clue.category, badge: clue.value ? money(clue.value, currency) : round };
}
