import { Tv } from "lucide-preact";
import { Placard } from "../../../../player/Placard";
import { money, signed } from "../../../../ui/words";
import type { Deed, PlayerView } from "../../quiz.gen";
import { Slip } from "../Slip";

/** This player's part in the reckoning. */
export function OwnDeeds({ view: { currency }, deeds }: { view: PlayerView; deeds: Deed[] }) {
  const entries = deeds.map(({ kind, did, amount }) => ({
    label: `You ${did}`,
    // A cheat's winnings are in the score already.
    text: kind === "gotAway" ? `You keep ${money(amount, currency)}` : signed(amount, currency),
  }));
  const line =
    deeds.length > 0 ? "The round’s secrets are out." : "You have nothing to settle. See who has, on the TV.";
  return (
    <Placard icon={Tv} title="The reckoning" line={line}>
      {deeds.length > 0 && <Slip entries={entries} />}
    </Placard>
  );
}
