import { useSend } from "../../../connection/context";
import type { ClueHeading, Commands, PlayerView, WagerRange } from "../quiz.gen";
import { WagerPad } from "./WagerPad";

/** The wager on a wager clue, which is placed once. */
export function ClueWager({ view, clue, range }: { view: PlayerView; clue: ClueHeading; range: WagerRange }) {
  const send = useSend<Commands>(view.prompt);
  return (
    <WagerPad
      view={view}
      title={`Wager clue: ${clue.category}`}
      range={range}
      onDone={(amount) => send("wager", { amounts: [amount] })}
    />
  );
}
