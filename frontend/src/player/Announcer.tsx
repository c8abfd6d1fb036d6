import styles from "./Announcer.module.css";
import { announcement } from "./announcements";

/** The page's live region. It outlasts every screen, since a region that has just appeared is not read out. */
export function Announcer() {
  return (
    <p class={styles.unseen} aria-live="polite" aria-atomic="true">
      {announcement}
    </p>
  );
}
