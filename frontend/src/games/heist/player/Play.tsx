import { useLayoutEffect, useState } from "preact/hooks";
import { useRemembered } from "../../../player/scene/remembered";
import type { PlayerView } from "../heist.gen";
import { Accusing } from "./Accusing";
import { Answer } from "./Answer";
import { Desk } from "./Desk";
import { lastAnswer } from "./evidence";
import { Showing } from "./Showing";
import { Suggesting } from "./Suggesting";
import type { TabName } from "./Tabs";
import type { Intent } from "./TurnButtons";

interface Props {
  view: PlayerView;
  paused: boolean;
  tab: TabName;
  onTab(tab: TabName): void;
}

/** A game under way: the desk, unless something more pressing covers it. */
export function Play({ view, ...desk }: Props) {
  const { can, hand, tv } = view;
  const [intent, setIntent] = useState<Intent>();
  const close = () => setIntent(undefined);
  const intended = intent && can[intent] ? intent : undefined;
  // Or a choice that ran out of time would open again on the next turn.
  useLayoutEffect(() => {
    if (!intended) setIntent(undefined);
  }, [intended]);

  const answer = lastAnswer(view);
  const [noted, setNoted] = useRemembered<boolean>("heist.noted", [hand, answer]);

  if (can.show) return <Showing key={tv.turn} view={view} matches={can.show} />;
  if (answer && !noted && !desk.paused) return <Answer view={view} answer={answer} onNoted={() => setNoted(true)} />;
  if (intended === "suggest") return <Suggesting view={view} onBack={close} />;
  if (intended === "accuse") return <Accusing view={view} onBack={close} />;
  return <Desk view={view} onIntent={setIntent} {...desk} />;
}
