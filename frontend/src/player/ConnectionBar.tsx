import { Wifi, WifiOff } from "lucide-preact";
import { useConnection } from "../connection/context";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import styles from "./ConnectionBar.module.css";

/** Says at all times whether the phone can reach the room. */
export function ConnectionBar() {
  const { online, sending, view, farewell } = useConnection();
  const lost = !online.value && view.value !== undefined;
  const retrying = sending.value ? "Reconnecting… Your tap will be sent" : "Reconnecting…";
  const offline = farewell.value ? "Offline" : lost ? retrying : "Connecting…";
  return (
    <div class={classes(styles.bar, lost && styles.lost)}>
      <Logo />
      <span class={styles.code}>{view.value?.code}</span>
      <span class={classes(online.value && styles.online)} role="status">
        {online.value ? <Wifi /> : <WifiOff />} {online.value ? "Connected" : offline}
      </span>
    </div>
  );
}
