import type { View } from "../connection/protocol.gen";
import bell from "../ui/art/bell-still.svg";
import { Qr } from "../ui/Qr";
import { Arch } from "./Arch";
import styles from "./Door.module.css";
import { Fit } from "./Fit";

/** The three ways in: the QR, the address and the room's code. A locked room needs them for those who drop out. */
export function Door({ room: { invite, code, locked } }: { room: View }) {
  if (!invite) {
    return (
      <Arch>
        <h2>No phones tonight</h2>
        <img class={styles.bell} src={bell} alt="" />
        <p class={styles.rule}>Put them away. The host keeps the score.</p>
      </Arch>
    );
  }
  return (
    <Arch>
      <h2>{locked ? "Room locked" : "Scan to join"}</h2>
      <Qr code={invite.qr} label="Scan to join" class={styles.qr} />
      <p>{locked ? "Lost your seat? Scan, or type" : "or type this in your browser"}</p>
      <Fit as="p" class={styles.address}>
        {invite.address}
      </Fit>
      <p class={styles.code}>
        <span>Room code </span>
        {Array.from(code, (letter, place) => ({ letter, place })).map(({ letter, place }) => (
          <b key={place}>{letter}</b>
        ))}
      </p>
    </Arch>
  );
}
