import type { ComponentChildren } from "preact";
import motion from "../../../../tv/motion.module.css";
import surfaces from "../../../../tv/surfaces.module.css";
import { classes } from "../../../../ui/classes";
import styles from "./Poster.module.css";

interface Props {
  title: string;
  footnote?: string;
  children: ComponentChildren;
}

/** A list under a sign, which takes the whole stage below the header. */
export function Poster({ title, footnote, children }: Props) {
  return (
    <section class={classes(styles.poster, surfaces.ground, surfaces.marquee)}>
      <div class={classes(styles.sign, surfaces.plaque, surfaces.taped, motion.pop)}>
        <h2 class={surfaces.headline}>{title}</h2>
      </div>
      {children}
      {footnote && <p class={classes(styles.footnote, surfaces.plaque)}>{footnote}</p>}
    </section>
  );
}
