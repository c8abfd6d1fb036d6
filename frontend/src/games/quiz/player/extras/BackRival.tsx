import { useState } from "preact/hooks";
import { useSend } from "../../../../connection/context";
import type { Guest } from "../../../../connection/protocol.gen";
import { useAnnouncement } from "../../../../player/announcements";
import { Button } from "../../../../player/Button";
import { isolated, money } from "../../../../ui/words";
import type { Betting, Commands, Drawer, PlayerView } from "../../quiz.gen";
import { QuickChoices } from "../QuickChoices";
import { winOrLose } from "../stakes";
import { Choice } from "./Choice";
import { Compartment } from "./Compartment";
import { Pill } from "./Pill";
import { Rivals } from "./Rivals";

/** The bet before a round. Once it is placed the choice is cleared, so that a neighbour sees nothing. */
export function BackRival({ view, drawer, betting }: { view: PlayerView; drawer: Drawer; betting: Betting }) {
  const { currency } = view;
  const { bet } = drawer;
  const send = useSend<Commands>();
  const stakes = [...new Set([1, 2, 3, 4].map((quarters) => Math.ceil((betting.high * quarters) / 4)))];
  const [rival, setRival] = useState<Guest>();
  const [chosenStake, setStake] = useState<number>();
  const amount = chosenStake ?? stakes[0] ?? 0;
  const goal = betting.top === 1 ? "gain the most" : `are among the ${betting.top} who gain the most`;
  const line = `A secret bet, if you like. You win if they ${goal} in ${view.round}.`;
  const terms = (stake: number) => winOrLose({ gain: betting.pays * stake, loss: stake }, currency);
  useAnnouncement("Back a Rival", line);

  async function place() {
    if (!(await send("back", { seat: rival?.seat, amount }))) return;
    setRival(undefined);
    setStake(undefined);
  }

  return (
    <Choice title="Back a Rival" line={line}>
      <Rivals prompt={view.prompt} drawer={drawer} chosen={rival} onChoose={setRival} />
      <QuickChoices
        choices={stakes.map((stake) => ({ label: money(stake, currency), amount: stake }))}
        chosen={amount}
        onChoose={setStake}
      />
      <Button disabled={!rival} onClick={place}>
        <span>
          {rival ? `Back ${isolated(rival.name)}` : "Choose a rival"} <br />
          <small>{terms(amount)}</small>
        </span>
      </Button>
      <Compartment
        title="Your bet"
        state={bet ? `${money(bet.amount, currency)} on ${isolated(bet.rival)}` : "None"}
        line={bet ? `${terms(bet.amount)}. Choose again to change it.` : "Bets close when the board comes up."}
      >
        <Pill disabled={!bet} onClick={() => send("back", { amount: 0 })}>
          Withdraw
        </Pill>
      </Compartment>
    </Choice>
  );
}
