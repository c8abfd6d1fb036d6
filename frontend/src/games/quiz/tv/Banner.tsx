import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Fit } from "../../../tv/Fit";
import motion from "../../../tv/motion.module.css";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import { Portrait } from "../../../ui/Portrait";
import type { Guest } from "../quiz.gen";
import styles from "./Banner.module.css";

interface Props {
  tone?: "quiet" | "lit" | "floor" | "right" | "wrong";
  /** Who it is about. Without one, it has an icon. */
  guest?: Guest;
  icon?: LucideIcon;
  label?: string;
  headline: string;
  small?: boolean;
  /** A clock, a count or a verdict, at the far end. */
  children?: ComponentChildren;
}

/** The plaque across the foot of a card. */
export function Banner({ tone = "quiet", guest, icon: Icon, label, headline, small, children }: Props) {
  return (
    <div class={classes(styles.place, small && styles.small)}>
      <section
        class={classes(
          styles.banner,
          surfaces.panel,
          tone === "lit" && surfaces.lit,
          tone === "quiet" && motion.fade,
          styles[tone],
          guest && styles.personal,
        )}
      >
        {guest && (
          <Portrait
            key={guest.seat}
            of={guest}
            size={small ? 124 : 196}
            class={classes(styles.portrait, motion.rise)}
          />
        )}
        {Icon && <Icon class={styles.icon} strokeWidth={1.6} />}
        <div class={styles.words} role="status">
          {label && <p class={styles.label}>{label}</p>}
          <Fit as="h2" class={styles.headline}>
            {headline}
          </Fit>
        </div>
        {children}
      </section>
    </div>
  );
}
