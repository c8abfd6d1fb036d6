import mark from "./art/mark.svg";
import styles from "./Logo.module.css";

/** The door and the name, at the size of the text around it. */
export function Logo() {
  return (
    <span class={styles.logo}>
      <img src={mark} alt="" />
      Parlor
    </span>
  );
}
