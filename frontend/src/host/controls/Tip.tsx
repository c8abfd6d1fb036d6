import { Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import styles from "./Tip.module.css";

interface Props {
  tone: "good" | "warn" | "bad";
  title?: string;
  children: ComponentChildren;
}

/** Something that the host should know. */
export function Tip({ tone, title, children }: Props) {
  return (
    <div class={classes(styles.tip, styles[tone])} role="status">
      {tone === "good" ? <Info /> : <TriangleAlert />}
      <div>
        {title && <b>{title}</b>}
        {children}
      </div>
    </div>
  );
}
