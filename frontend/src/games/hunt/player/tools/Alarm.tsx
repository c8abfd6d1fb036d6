import { Siren } from "lucide-preact";
import { useState } from "preact/hooks";
import { siren } from "../noises";
import { usePlay } from "../play";
import styles from "./tools.module.css";

const ringsFor = 1800;

/** For whoever keeps watch over an obstacle course. */
export function Alarm() {
  const { say } = usePlay();
  const [count, setCount] = useState(0);
  const [ringing, setRinging] = useState(false);

  function ring() {
    if (ringing) return;
    siren(ringsFor / 1000);
    navigator.vibrate?.([500, 100, 500, 100, 500]);
    setCount(count + 1);
    setRinging(true);
    setTimeout(setRinging, ringsFor, false);
  }

  return (
    <>
      <button type="button" class={styles.siren} data-ringing={ringing} onClick={ring}>
        <Siren /> {say.alarm}
      </button>
      <p class={styles.reading} role="status">
        {say.touches(count)}
      </p>
    </>
  );
}
