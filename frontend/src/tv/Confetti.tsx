import styles from "./Confetti.module.css";

const pieces = Array.from({ length: 84 }, (_, piece) => ({
  left: `${Math.random() * 100}%`,
  width: 10 + Math.random() * 14,
  background: `var(--p${(piece % 6) + 1})`,
  animationDuration: `${4 + Math.random() * 4}s`,
  animationDelay: `${Math.random() * 4}s`,
}));

/** Falls down the whole height of the stage, across the width of its parent. */
export function Confetti() {
  return (
    <div class={styles.confetti} aria-hidden="true">
      {pieces.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
