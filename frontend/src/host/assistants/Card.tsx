import type { ComponentProps } from "preact";
import { Section } from "../controls/Section";
import styles from "./Card.module.css";

export function Card(props: ComponentProps<typeof Section>) {
  return <Section {...props} class={styles.card} />;
}

/** Cards side by side, where there is room. */
export function Cards({ children }: Pick<ComponentProps<"div">, "children">) {
  return <div class={styles.cards}>{children}</div>;
}
