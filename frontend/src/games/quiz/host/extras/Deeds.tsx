import { money, signed } from "../../../../ui/words";
import type { Deed } from "../../quiz.gen";
import { GuestLine } from "../GuestLine";

/** What has come to light, with what it won or cost. */
export function Deeds({ deeds, currency }: { deeds: Deed[]; currency: string }) {
  return (
    <ul>
      {[...deeds.entries()].map(([at, deed]) => (
        <GuestLine
          key={at}
          guest={deed}
          aside={
            deed.kind === "gotAway"
              ? `Keeps ${money(deed.amount, currency)}`
              : deed.amount !== 0 && signed(deed.amount, currency)
          }
        >
          <b dir="auto">{deed.name}</b> {deed.did}
        </GuestLine>
      ))}
    </ul>
  );
}
