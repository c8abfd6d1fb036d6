import { useSend } from "../../../../connection/context";
import { money } from "../../../../ui/words";
import type { Commands, Drawer } from "../../quiz.gen";
import { Compartment } from "./Compartment";
import { useLetter } from "./keys";
import { Pill } from "./Pill";

/** The round's one miss on purpose. */
export function Sandbag({ drawer, currency }: { drawer: Drawer; currency: string }) {
  const { sandbag = "ready", payout = 0, maySandbag } = drawer;
  const send = useSend<Commands>();
  const armed = sandbag === "armed";
  const toggle = () => maySandbag && send("sandbag", { armed: !armed });
  useLetter("s", toggle);
  const words = {
    ready: { state: "Ready", line: "Arm it, then miss first, to win the clue’s value later." },
    armed: { state: "Armed", line: "Buzz, and be first to miss. Any other ruling spends it." },
    paying: { state: `Pays ${money(payout, currency)}`, line: "At the end of the round, unless you are called out." },
    spent: { state: "Spent", line: "It pays nothing. There is one each round." },
  };
  const action = armed ? "Disarm" : "Arm";
  return (
    <Compartment title="Sandbag" {...words[sandbag]}>
      <Pill label={`${action} sandbag`} letter="S" disabled={!maySandbag} onClick={toggle}>
        {action}
      </Pill>
    </Compartment>
  );
}
