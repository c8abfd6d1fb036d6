import { Wifi, WifiOff } from "lucide-preact";
import { useConnection } from "../connection/context";
import { classes } from "../ui/classes";
import { Logo } from "../ui/Logo";
import styles from "./ConnectionBar.module.css";

/** Says whether the phone can reach the room, until it has been sent away, which is no fault of the Wi-Fi. */
export function ConnectionBar() {
  const { online, sending, view, farewell } = useConnection();
  const parted = farewell.value !== undefined && farewell.value !== "idle";
  const lost = !parted && !online.value && view.value !== undefined;
  const retrying = sending.value ? "Reconnecting… Your tap will be sent" : "Reconnecting…";
  return (
    <div class={classes(styles.bar, lost && styles.lost)}>
      <Logo />
      <span class={styles.code}>{view.value?.code}</span>
      {!parted && (
        <span class={classes(online.value && styles.online)} role="status">
          {online.value ? <Wifi /> : <WifiOff />} {online.value ? "Connected" : lost ? retrying : "Connecting…"}
        </span>
      )}
    </div>
  );
}
