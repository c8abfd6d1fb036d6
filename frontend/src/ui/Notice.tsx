import { TriangleAlert } from "lucide-preact";
import styles from "./Notice.module.css";
import { calm, notice } from "./notices";

/** Where refusals and news appear. Each page has one. */
export function Notice() {
  return (
    <div class={styles.place} role="alert">
      {notice.value && (
        <p class={styles.notice} data-calm={calm.value}>
          {!calm.value && <TriangleAlert />} {notice.value}
        </p>
      )}
    </div>
  );
}
