import { Fit } from "./Fit";
import styles from "./HowToPlay.module.css";
import surfaces from "./surfaces.module.css";

/** The first three of a game's rules, side by side in its lobby. */
export function HowToPlay({ rules }: { rules: { title: string; text: string }[] }) {
  return (
    <ol class={styles.steps} aria-label="How to play">
      {rules.slice(0, 3).map(({ title, text }, at) => (
        <li key={title} class={surfaces.pinned}>
          <Fit as="h2" class={styles.title}>
            {at + 1}. {title}
          </Fit>
          <Fit as="p" class={styles.text}>
            {text}
          </Fit>
        </li>
      ))}
    </ol>
  );
}
