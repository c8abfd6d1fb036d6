import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAnnouncement } from "./announcements";
import { Emblem } from "./Emblem";
import styles from "./Placard.module.css";

interface Props {
  /** A guest's portrait stands in place of the icon. */
  guest?: { portrait: string };
  icon?: LucideIcon;
  tone?: "good" | "bad" | "brass";
  title: string;
  line?: string;
  /** Goes at the foot, under the thumb. */
  children?: ComponentChildren;
}

/** A screen with one thing to say. */
export function Placard({ guest, icon, tone, title, line, children }: Props) {
  useAnnouncement(title, line);
  return (
    <section class={styles.placard} data-tone={tone}>
      <div class={styles.message}>
        {(guest || icon) && <Emblem guest={guest} icon={icon} class={styles.emblem} />}
        <h1 class={title.length > 18 ? styles.long : undefined}>{title}</h1>
        {line && <p>{line}</p>}
      </div>
      {children && <div class={styles.foot}>{children}</div>}
    </section>
  );
}
