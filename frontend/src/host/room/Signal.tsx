import { Gamepad2, Hand, TriangleAlert } from "lucide-preact";
import type { SeatLink } from "../../connection/protocol.gen";
import { keyName } from "./buzzers";
import styles from "./Signal.module.css";

const names = { strong: "Strong", good: "Good", weak: "Weak" };

/** How well a phone is connected. */
export function Signal({ link: { signal, roundTrip, key } }: { link: SeatLink }) {
  if (signal === "local") {
    return (
      <span class={styles.signal}>
        {key ? <Gamepad2 /> : <Hand />} {key ? keyName(key) : "No phone"}
      </span>
    );
  }
  return (
    <span class={styles.signal} data-signal={signal}>
      {signal === "gone" ? (
        <>
          <TriangleAlert /> Not connected
        </>
      ) : (
        <>
          <span class={styles.bars}>
            <i />
            <i />
            <i />
            <i />
          </span>
          {names[signal]} · {roundTrip} ms
        </>
      )}
    </span>
  );
}
