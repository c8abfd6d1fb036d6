import { Wifi } from "lucide-preact";
import type { View } from "../connection/protocol.gen";
import { classes } from "../ui/classes";
import { Qr } from "../ui/Qr";
import { Fit } from "./Fit";
import surfaces from "./surfaces.module.css";
import styles from "./WifiCard.module.css";

/** The network that guests must be on. It stands far from the door, so that a camera sees one QR at a time. */
export function WifiCard({ room: { invite, locked } }: { room: View }) {
  if (locked || !invite?.wifiName) return null;
  if (!invite.wifiQr) {
    return (
      <div class={classes(styles.line, surfaces.plaque)}>
        <Fit as="p" class={styles.words}>
          <Wifi /> Join the Wi-Fi <b>{invite.wifiName}</b> first
        </Fit>
      </div>
    );
  }
  return (
    <aside class={classes(styles.card, surfaces.card, surfaces.pinned)}>
      <Fit as="h2" class={styles.title}>
        Join the Wi-Fi
      </Fit>
      <Qr code={invite.wifiQr} label="Join the Wi-Fi" class={styles.qr} />
      <Fit as="p" class={styles.name}>
        {invite.wifiName}
      </Fit>
    </aside>
  );
}
