import { useMemo } from "preact/hooks";
import type { Seat } from "../../player/seat";
import { layOut } from "./ownSeat";
import styles from "./SeatFrame.module.css";

/** The phone's own page, for a host who plays. Hidden, it stays connected. */
export function SeatFrame({ seat, hidden }: { seat: Seat; hidden: boolean }) {
  useMemo(() => layOut(seat), [seat]); // Before the frame loads.
  return (
    <iframe
      key={seat.token}
      class={styles.frame}
      src="/seat"
      title="Your seat"
      hidden={hidden}
      onLoad={({ currentTarget }) => currentTarget.contentWindow?.addEventListener("keydown", passOn)}
    />
  );
}

/** A frame keeps the keys once it has been clicked. The host's letters must still work, unless they are being typed. */
function passOn(event: KeyboardEvent): void {
  const typing = event.view?.document.activeElement?.matches("input, textarea");
  if (!typing && /^\S$/u.test(event.key)) window.dispatchEvent(new KeyboardEvent("keydown", event));
}
