import { TriangleAlert } from "lucide-preact";
import styles from "./Notice.module.css";
import { notice } from "./notices";

/** Where refusals appear. Each page has one. */
export function Notice() {
  return (
    <div class={styles.place} role="alert">
      {notice.value && (
        <p class={styles.notice}>
          <TriangleAlert /> {notice.value}
        </p>
      )}
    </div>
  );
}
