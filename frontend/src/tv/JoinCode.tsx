import type { Invite } from "../connection/protocol.gen";
import { Qr } from "../ui/Qr";
import styles from "./JoinCode.module.css";

/** The small QR that stays up for latecomers. */
export function JoinCode({ invite }: { invite?: Invite }) {
  return invite ? <Qr code={invite.qr} label="Scan to join" class={styles.qr} /> : null;
}
