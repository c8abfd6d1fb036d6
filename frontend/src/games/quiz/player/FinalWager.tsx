import { Lock } from "lucide-preact";
import { useState } from "preact/hooks";
import { useSend } from "../../../connection/context";
import { Button } from "../../../player/Button";
import { Placard } from "../../../player/Placard";
import { money } from "../../../ui/words";
import type { Commands, PlayerView, Topic, WagerRange } from "../quiz.gen";
import { sum } from "./amounts";
import { Slip } from "./Slip";
import { WagerPad } from "./WagerPad";
import { WagerSplit } from "./WagerSplit";

type Step = { at: "amount"; total?: number } | { at: "split"; total: number };

/** The Final's wager: its amount, its split if there are two categories, and a receipt from which to change it. */
export function FinalWager({ view, topics, range }: { view: PlayerView; topics: Topic[]; range: WagerRange }) {
  const { wagered, currency } = view;
  const send = useSend<Commands>(view.prompt);
  const [step, setStep] = useState<Step>();
  const split = topics.length > 1;

  async function lockIn(amounts: number[]) {
    if (await send("wager", { amounts })) setStep(undefined);
  }

  function choose(total: number) {
    if (split && total > 0) setStep({ at: "split", total });
    else lockIn(topics.map(() => total));
  }

  if (step?.at === "split") {
    const back = () => setStep({ at: "amount", total: step.total });
    return <WagerSplit topics={topics} total={step.total} currency={currency} onBack={back} onDone={lockIn} />;
  }
  if (step || !wagered) {
    const title = `${view.round}: ${topics.map((topic) => topic.title).join(" + ")}`;
    return <WagerPad view={view} title={title} range={range} initial={step?.total} toSplit={split} onDone={choose} />;
  }
  return (
    <Placard icon={Lock} title="Wager locked in" line="You can change it until the clue comes up.">
      <Slip entries={topics.map(({ title }, part) => ({ label: title, text: money(wagered[part] ?? 0, currency) }))} />
      <Button quiet onClick={() => setStep({ at: "amount", total: sum(wagered) })}>
        Change wager
      </Button>
    </Placard>
  );
}
