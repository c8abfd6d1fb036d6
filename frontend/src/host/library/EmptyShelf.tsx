import type { ComponentChildren } from "preact";
import styles from "./EmptyShelf.module.css";

interface Props {
  icon: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

export function EmptyShelf({ icon, title, children }: Props) {
  return (
    <div class={styles.empty}>
      <span>{icon}</span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
