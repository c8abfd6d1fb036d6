import { Gavel, Megaphone } from "lucide-preact";
import { Prompt } from "../../../../host/room/Prompt";
import { isolated, signed } from "../../../../ui/words";
import type { Callout, CallVerdict } from "../../quiz.gen";
import { GuestLine } from "../GuestLine";

const truths: Partial<Record<CallVerdict["kind"], string>> = {
  caughtCheat: "cheated",
  caughtSandbag: "missed on purpose",
  falseCall: "is innocent",
  tookBait: "laid bait",
};

/** Who accuses whom, and then the truth. */
export function CalloutCase({ callout, currency }: { callout: Callout; currency: string }) {
  const { caller, accused, clue, right, verdict } = callout;
  const [by, of] = [isolated(caller.name), isolated(accused.name)];
  if (!verdict) {
    return (
      <Prompt picture={<Megaphone />} title={`${by} calls out ${of}`}>
        {of} was {right ? "right" : "wrong"} on <bdi>{clue}</bdi>. Did they {right ? "peek" : "miss on purpose"}? Let
        both have their say, then reveal the truth. If you saw them cheat another way, rule so instead.
      </Prompt>
    );
  }
  const amount = (points: number) => (points === 0 ? "No change" : signed(points, currency));
  return (
    <>
      <Prompt picture={<Gavel />} title={`${of} ${truths[verdict.kind]}`}>
        {verdict.kind === "tookBait" ? `${by} took it, and pays double for ` : `${by} called them out on `}
        <bdi>{clue}</bdi>.
      </Prompt>
      <ul aria-label="What the callout won and cost">
        <GuestLine guest={caller} aside={amount(verdict.caller)}>
          <b dir="auto">{caller.name}</b>
        </GuestLine>
        <GuestLine guest={accused} aside={amount(verdict.accused)}>
          <b dir="auto">{accused.name}</b>
        </GuestLine>
      </ul>
    </>
  );
}
