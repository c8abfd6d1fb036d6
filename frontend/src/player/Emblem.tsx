import type { LucideIcon } from "lucide-preact";
import { classes } from "../ui/classes";
import { Portrait } from "../ui/Portrait";
import styles from "./Emblem.module.css";

interface Props {
  guest?: { portrait: string };
  icon?: LucideIcon;
  /** Its font size is the emblem's size. */
  class?: string;
}

/** An arch above a headline, with a guest in it or else an icon. */
export function Emblem({ guest, icon: Icon, class: extra }: Props) {
  if (guest) return <Portrait key={guest.portrait} of={guest} class={classes(styles.emblem, styles.guest, extra)} />;
  return <span class={classes(styles.emblem, styles.icon, extra)}>{Icon && <Icon />}</span>;
}
