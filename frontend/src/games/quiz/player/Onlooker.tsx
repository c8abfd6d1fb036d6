import { PenLine } from "lucide-preact";
import { useSend } from "../../../connection/context";
import { useCountdown } from "../../../connection/time";
import { Button } from "../../../player/Button";
import { Placard } from "../../../player/Placard";
import { money } from "../../../ui/words";
import type { Commands, Pen, PlayerView } from "../quiz.gen";
import { sum } from "./amounts";
import { Clock } from "./Clock";
import { Slip } from "./Slip";
import { Words } from "./Words";

/** What a teammate is typing, and the way to take over. */
export function Onlooker({ view, pen: { holder, draft } }: { view: PlayerView; pen: Pen }) {
  const send = useSend<Commands>();
  const countdown = useCountdown(view.timer);
  const { writing, wagered, currency } = view;
  const entry = writing
    ? { label: "Your team’s answer so far", text: draft ?? "…" }
    : wagered
      ? { label: "Your team’s wager, locked in", text: money(sum(wagered), currency) }
      : { label: "Your team’s wager so far", text: draft ?? "…" };
  return (
    <Placard title={`${holder} has the pen`} line={writing ? "Help them with the answer." : "Agree on the wager."}>
      <Words view={view} />
      {countdown && <Clock countdown={countdown} />}
      <Slip entries={writing?.reading ? [entry, { label: "Read as", text: writing.reading }] : [entry]} />
      <Button quiet onClick={() => send("takePen", {})}>
        <PenLine /> Take the pen
      </Button>
    </Placard>
  );
}
