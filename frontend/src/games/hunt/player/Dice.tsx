import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6, Dices } from "lucide-preact";
import { span } from "../clock";
import { Button } from "./Button";
import styles from "./Dice.module.css";
import parts from "./parts.module.css";
import { usePlay } from "./play";

const faces = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

function Die({ pips, whose }: { pips: number; whose: string }) {
  const Pips = faces[pips - 1] ?? Dices;
  return (
    <p class={styles.die}>
      <Pips />
      <bdi>
        {whose}: {pips}
      </bdi>
    </p>
  );
}

/** A die each against the villain. The higher wins. */
export function Dice() {
  const { view, say, visitor } = usePlay();
  const { dice, open, throw: last } = view.extra;
  const rolling = visitor.pending("roll").length > 0;
  return (
    <section class={parts.card} aria-label={say.dice}>
      <h2 class={parts.heading}>
        <Dices /> {say.dice}
      </h2>
      {last && (
        <div key={dice.used} class={styles.throw} role="status">
          <Die pips={last.ours} whose={say.you} />
          <Die pips={last.villain} whose={view.villain || say.villain} />
          <b>{last.won ? say.won(span(last.won)) : say.lost}</b>
        </div>
      )}
      <p class={parts.small}>{say.tries(dice.left, span(dice.bonus))}</p>
      {open && dice.left > 0 && (
        <Button main disabled={rolling} onClick={() => visitor.send("roll", { try: dice.used + 1 })}>
          {say.roll}
        </Button>
      )}
    </section>
  );
}
