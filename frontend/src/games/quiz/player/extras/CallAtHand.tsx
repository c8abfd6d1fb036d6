import { Placard } from "../../../../player/Placard";
import { isolated, signed } from "../../../../ui/words";
import type { Callout, PlayerView, Standing } from "../../quiz.gen";
import { Slip } from "../Slip";

/** The callout that is on the TV, and then its verdict. */
export function CallAtHand({ view: { me, currency }, callout }: { view: PlayerView; callout: Callout }) {
  const { caller, accused, clue, verdict } = callout;
  const who = (party: Standing, you = "You") => (party.seat === me.seat ? you : isolated(party.name));
  if (!verdict) {
    const object = who(accused, "you");
    const title = `${who(caller)} called ${object === "you" ? "you out" : `out ${object}`}`;
    return <Placard guest={accused} title={title} line={`On ${clue}. The truth is coming on the TV.`} />;
  }
  const titles: Partial<Record<typeof verdict.kind, string>> = {
    caughtCheat: `${who(accused)} cheated!`,
    caughtSandbag: `${who(accused)} missed on purpose!`,
    tookBait: `${who(caller)} took the bait!`,
  };
  const change = (amount: number) => (amount === 0 ? "No change" : signed(amount, currency));
  return (
    <Placard guest={accused} title={titles[verdict.kind] ?? `${who(accused)} played fair`} line={`On ${clue}.`}>
      <Slip
        entries={[
          { label: `${who(caller)}, who called`, text: change(verdict.caller) },
          { label: `${who(accused)}, the accused`, text: change(verdict.accused) },
        ]}
      />
    </Placard>
  );
}
