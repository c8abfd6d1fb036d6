import { Fit } from "../../../tv/Fit";
import surfaces from "../../../tv/surfaces.module.css";
import { classes } from "../../../ui/classes";
import styles from "./Notice.module.css";

/** What a theme has to say of itself, such as that it is a parody. It is on every screen that names the theme's cards. */
export function Notice({ text, class: extra }: { text?: string; class?: string }) {
  if (!text) return null;
  return (
    <div class={classes(styles.notice, surfaces.panel, extra)}>
      <Fit as="p">{text}</Fit>
    </div>
  );
}
