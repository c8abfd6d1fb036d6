import { Pause } from "lucide-preact";
import { Tip } from "../controls/Tip";
import { useHosting } from "./hosting";
import { Prompt } from "./Prompt";

/** Stands in for the game while it is paused, and tells the host who is back. */
export function PausedCard() {
  const { desk } = useHosting();
  const seated = desk.seats.filter((seat) => !seat.waiting);
  const here = seated.filter((seat) => seat.signal !== "gone").length;
  return (
    <>
      {desk.trouble && (
        <Tip tone="bad" title="The game was paused">
          {desk.trouble}
        </Tip>
      )}
      <Prompt picture={<Pause />} title="Paused">
        Every clock has stopped, and everything is saved. Phones connected: {here} of {seated.length}.
      </Prompt>
    </>
  );
}
