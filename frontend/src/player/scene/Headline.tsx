import type { LucideIcon } from "lucide-preact";
import { useAnnouncement } from "../announcements";
import { Emblem } from "../Emblem";
import styles from "./Headline.module.css";

interface Props {
  guest?: { portrait: string };
  icon?: LucideIcon;
  title: string;
  line?: string;
  /** What a screen reader is told besides. */
  spoken?: string;
  /** Side by side, to leave room for a sentence. */
  compact?: boolean;
}

export function Headline({ guest, icon, title, line, spoken, compact }: Props) {
  useAnnouncement(title, line, spoken);
  return (
    <div class={compact ? styles.compact : styles.headline}>
      <Emblem guest={guest} icon={icon} class={styles.emblem} />
      <div class={styles.words}>
        <h1>{title}</h1>
        {line && <p>{line}</p>}
      </div>
    </div>
  );
}
