import { useEffect } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Rich } from "../Rich";
import { Bubble } from "./Bubble";
import { Button } from "./Button";
import parts from "./parts.module.css";
import { useMark, usePlay } from "./play";
import { Sheet } from "./Sheet";
import styles from "./Solved.module.css";

/** Tells every phone of the team that a station is solved, and which letter that has won. */
export function Solved({ onSeen }: { onSeen(): void }) {
  const { view, say } = usePlay();
  const { remark } = view;
  const [seen, setSeen] = useMark("remark");
  const number = remark?.number ?? 0;
  useEffect(() => {
    if (number < seen) setSeen(0); // The team has been wiped.
  });
  if (!remark?.right || number <= seen || view.finale) return null;

  function goOn() {
    setSeen(number);
    onSeen();
  }

  return (
    <Sheet label={say.solved} onClose={goOn}>
      <div class={classes(parts.column, parts.middle)}>
        <h1 class={styles.shout}>{say.solved}</h1>
        {remark.by && <p dir="auto">⭐ {remark.by}</p>}
        {remark.letter && (
          <>
            <p class={classes(parts.tile, styles.letter)}>{remark.letter}</p>
            <p class={parts.label}>{say.earned}</p>
          </>
        )}
        <div class={parts.card}>
          <Bubble mood="sad">
            <Rich text={remark.text ?? say.cheers[number % say.cheers.length] ?? ""} />
          </Bubble>
          <Button main onClick={goOn}>
            {say.next}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
