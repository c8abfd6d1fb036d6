import { useAnnouncement } from "../announcements";
import styles from "./Cue.module.css";

interface Props {
  title: string;
  line?: string;
  /** What a screen reader is told besides. */
  spoken?: string;
}

/** What is going on, or what to do, in a line. */
export function Cue({ title, line, spoken }: Props) {
  useAnnouncement(title, spoken);
  return (
    <div class={styles.cue}>
      <h1>{title}</h1>
      {line && <p>{line}</p>}
    </div>
  );
}
