import { useMemo } from "preact/hooks";
import type { Seat } from "../../player/seat";
import { layOut } from "./ownSeat";
import styles from "./SeatFrame.module.css";

/** The phone's own page, for a host who plays. Hidden, it stays connected. */
export function SeatFrame({ seat, hidden }: { seat: Seat; hidden: boolean }) {
  useMemo(() => layOut(seat), [seat]); // Before the frame loads.
  return <iframe key={seat.token} class={styles.frame} src="/seat" title="Your seat" hidden={hidden} />;
}
