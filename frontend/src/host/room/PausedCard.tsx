import { Pause } from "lucide-preact";
import type { Desk } from "../../connection/protocol.gen";
import { Tip } from "../controls/Tip";
import { useHosting } from "./hosting";
import { Prompt } from "./Prompt";

/** Stands in for the game while it is paused, and tells the host who is back. */
export function PausedCard() {
  const { desk } = useHosting();
  return (
    <>
      {desk.trouble && (
        <Tip tone="bad" title="The game was paused">
          {desk.trouble}
        </Tip>
      )}
      <Prompt picture={<Pause />} title="Paused">
        Every clock has stopped, and everything is saved. {phonesConnected(desk)}.
      </Prompt>
    </>
  );
}

export function phonesConnected({ seats }: Desk): string {
  const phones = seats.filter((seat) => !seat.waiting && seat.signal !== "local");
  return `Phones connected: ${phones.filter((seat) => seat.signal !== "gone").length} of ${phones.length}`;
}
