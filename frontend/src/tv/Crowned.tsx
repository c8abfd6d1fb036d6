import { Portrait } from "../ui/Portrait";
import styles from "./Crowned.module.css";

/** A winner's portrait under the look's crown. It goes in a flex box, whose --size is the portrait's. */
export function Crowned({ winner }: { winner: { portrait: string } }) {
  return (
    <span class={styles.crowned}>
      <Portrait of={winner} class={styles.portrait} />
    </span>
  );
}
