import { LockKeyhole } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { Qr } from "../ui/Qr";
import { Arch } from "./Arch";
import styles from "./Door.module.css";
import { Fit } from "./Fit";

/** The three ways in: the QR, the address and the room's code. */
export function Door({ room: { invite, code, locked } }: { room: View }) {
  if (locked || !invite) {
    return (
      <Arch>
        <h2>Room locked</h2>
        <div class={styles.lock}>
          <LockKeyhole strokeWidth={1.4} />
        </div>
        <p class={styles.ask}>Want to play? Ask the host to let you in.</p>
      </Arch>
    );
  }
  return (
    <Arch>
      <h2>Scan to join</h2>
      <Qr code={invite.qr} label="Scan to join" class={styles.qr} />
      <p>or type this in your browser</p>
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
