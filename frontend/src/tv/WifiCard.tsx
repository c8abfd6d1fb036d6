import { Wifi } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { Qr } from "../ui/Qr";
import { Fit } from "./Fit";
import styles from "./WifiCard.module.css";

/** The network that guests must be on. It stands far from the door, so that a camera sees one QR at a time. */
export function WifiCard({ room: { invite, locked } }: { room: View }) {
  if (locked || !invite?.wifiName) return null;
  if (!invite.wifiQr) {
    return (
      <Fit as="p" class={styles.line}>
        <Wifi /> Join the Wi-Fi <b>{invite.wifiName}</b> first
      </Fit>
    );
  }
  return (
    <aside class={styles.card}>
      <h2>Join the Wi-Fi</h2>
      <Qr code={invite.wifiQr} label="Join the Wi-Fi" class={styles.qr} />
      <Fit as="p" class={styles.name}>
        {invite.wifiName}
      </Fit>
    </aside>
  );
}
