import { Wifi } from "lucide-preact";
import { Dialog } from "../controls/Dialog";
import { closeDialog } from "../dialogs";
import styles from "./Checklist.module.css";

/** A firewall or an isolating router cannot be seen from inside, so the host is given the likely causes in order. */
export function Checklist() {
  return (
    <ol class={styles.checklist}>
      <li>
        <b>Same Wi-Fi?</b> Phones must be on this computer’s network, not on mobile data.
      </li>
      <li>
        <b>Firewall?</b> Allow Parlor on private networks. If you cancelled Windows’ question, allow it under “Allow an
        app through firewall”.
      </li>
      <li>
        <b>VPN?</b> Switch it off here and on the phones, or pick another address under “Address and Wi-Fi”.
      </li>
      <li>
        <b>Guest, hotel or office Wi-Fi?</b> It often keeps devices apart. Put everyone on a phone’s hotspot instead.
      </li>
    </ol>
  );
}

export function ChecklistDialog() {
  return (
    <Dialog title="When phones can’t connect" icon={<Wifi />} onClose={closeDialog}>
      <Checklist />
    </Dialog>
  );
}
