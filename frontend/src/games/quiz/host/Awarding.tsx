import { Check, X } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { Portrait } from "../../../ui/Portrait";
import { signed } from "../../../ui/words";
import styles from "./Awarding.module.css";
import type { Running } from "./running";

/** Right and wrong for every contestant, in a game without phones. */
export function Awarding({ quiz: { view, send } }: { quiz: Running }) {
  const { clue, currency } = view.tv;
  const { gain = 0, loss = 0 } = view.can.award ?? {};
  // They stay in the order that they joined, so that no row moves under a finger.
  const rows = [...view.contestants].sort((a, b) => a.seat.localeCompare(b.seat, "en", { numeric: true }));
  return (
    <Section title="Who answered?" aside={clue?.answer && "More than one can be right"}>
      <ul class={styles.rows}>
        {rows.map(({ seat, name, portrait, award }) => {
          const ruling = clue?.rulings?.find((ruled) => ruled.seat === seat);
          return (
            <li key={seat}>
              <Portrait of={{ portrait }} size={32} />
              <b dir="auto">{name}</b>
              {award ? (
                <>
                  <Button big aria-label={`${name} is wrong`} onClick={() => send("award", { seat, right: false })}>
                    <X /> {loss > 0 ? signed(-loss, currency) : "Wrong"}
                  </Button>
                  <Button
                    big
                    look="primary"
                    aria-label={`${name} is right`}
                    onClick={() => send("award", { seat, right: true })}
                  >
                    <Check /> {gain > 0 ? signed(gain, currency) : "Right"}
                  </Button>
                </>
              ) : (
                ruling && (
                  <span>{`${ruling.right ? "Right" : "Wrong"}${ruling.amount ? `, ${signed(ruling.amount, currency)}` : ""}`}</span>
                )
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
