import styles from "./PassageSign.module.css";

/** The letter at both ends of a secret passage, which is known by its place among them. */
export function PassageSign({ passage }: { passage: number }) {
  return (
    <b class={styles.sign} data-passage={passage}>
      {"AB"[passage]}
    </b>
  );
}
