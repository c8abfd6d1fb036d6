import { useLayoutEffect, useRef } from "preact/hooks";
import { Tip } from "../controls/Tip";
import { learner } from "./buzzers";

/** Waits for the key or the button that is to be someone's buzzer. */
export function KeyPicker({ name, onKey }: { name: string; onKey(key: string): void }) {
  const newest = useRef(onKey);
  newest.current = onKey;
  useLayoutEffect(() => {
    learner.value = (key) => newest.current(key);
    return () => {
      learner.value = undefined;
    };
  }, []);
  return (
    <Tip tone="good" title={`Press ${name}’s buzzer now`}>
      <p>
        A key, a USB buzzer or a gamepad button. A key stops being one of your shortcuts; Q, Z, M and the number pad are
        free.
      </p>
    </Tip>
  );
}
