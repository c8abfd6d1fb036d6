import { useEffect, useRef, useState } from "preact/hooks";
import { Fit } from "../../../tv/Fit";
import { classes } from "../../../ui/classes";
import { prefersStillness } from "../../../ui/stillness";
import { money } from "../../../ui/words";
import styles from "./Score.module.css";

const countsFor = 700;

/** A score, which counts its way to a new amount. The class gives its box and size. */
export function Score({ amount, currency, class: extra }: { amount: number; currency: string; class?: string }) {
  const shown = useCountTo(amount);
  return <Fit class={classes(styles.score, shown < 0 && styles.negative, extra)}>{money(shown, currency)}</Fit>;
}

function useCountTo(target: number): number {
  const [shown, setShown] = useState(target);
  const latest = useRef(shown);
  latest.current = shown;
  useEffect(() => {
    const from = latest.current;
    if (from === target || prefersStillness()) return setShown(target);
    const started = performance.now();
    let frame = requestAnimationFrame(function count() {
      const left = Math.max(0, 1 - (performance.now() - started) / countsFor);
      setShown(Math.round(target + (from - target) * left ** 2));
      if (left > 0) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}
