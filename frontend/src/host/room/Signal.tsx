import { Gamepad2, TriangleAlert } from "lucide-preact";
import type { SeatLink } from "../../connection/protocol.gen";
import { keyName } from "./buzzers";
import styles from "./Signal.module.css";

const names = { strong: "Strong", good: "Good", weak: "Weak" };

/** How well a phone is connected. */
export function Signal({ link: { signal, roundTrip, key } }: { link: SeatLink }) {
  if (signal === "local") {
    return (
      <span class={styles.signal}>
        <Gamepad2 /> {keyName(key ?? "")}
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
