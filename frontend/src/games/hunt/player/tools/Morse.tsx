import { Radio, Square } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { drawn, morseTable } from "../../morse";
import { Button } from "../Button";
import { Note } from "../Note";
import { beep } from "../noises";
import parts from "../parts.module.css";
import { usePlay } from "../play";
import styles from "./tools.module.css";

/** In milliseconds. A dash is three, and there is one between any two. It is slow, for beginners. */
const dot = 260;

/** Beeps and blinks the station's word, and writes down what it has heard. */
export function Morse() {
  const { view, say } = usePlay();
  const signal = view.station?.task?.signal ?? "";
  // Each sign takes two steps: the lamp is on, and then off.
  const [step, setStep] = useState(-1);
  const [playing, setPlaying] = useState(false);
  const sign = signal[step >> 1];
  const lit = playing && step % 2 === 0 && (sign === "." || sign === "-");

  useEffect(() => {
    if (!playing) return;
    if (!sign) return setPlaying(false);
    const lasts = step % 2 === 0 && sign !== "." ? 3 * dot : dot;
    if (lit) beep(lasts / 1000);
    const timer = setTimeout(setStep, lasts, step + 1);
    return () => clearTimeout(timer);
  }, [playing, step, sign, lit]);

  function toggle() {
    if (!playing) setStep(0);
    setPlaying(!playing);
  }

  const heard = signal.slice(0, (step >> 1) + 1).split(" ");
  return (
    <>
      <div class={styles.lamp} data-lit={lit} />
      <p class={styles.tape} role="log">
        {[...heard.entries()].map(([at, letter]) => (
          <span key={at}>{drawn(letter)}</span>
        ))}
      </p>
      {signal ? (
        <Button main onClick={toggle}>
          {playing ? <Square /> : <Radio />} {playing ? say.stop : say.listen}
        </Button>
      ) : (
        <Note>{say.silence}</Note>
      )}
      <section class={parts.card}>
        <h2 class={parts.label}>{say.morseTable}</h2>
        <ul class={styles.table}>
          {morseTable.map(({ sign, code }) => (
            <li key={sign}>
              <b>{sign}</b> {drawn(code)}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
