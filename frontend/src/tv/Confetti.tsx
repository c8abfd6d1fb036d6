import styles from "./Confetti.module.css";

/** Multiples of an irrational number scatter evenly, and the same way on every screen. */
const scatter = (piece: number, by: number) => (piece * Math.sqrt(by)) % 1;

const pieces = Array.from({ length: 72 }, (_, piece) => ({
  left: `${scatter(piece, 2) * 100}%`,
  width: 10 + scatter(piece, 3) * 14,
  background: `var(--p${(piece % 6) + 1})`,
  animationDuration: `${4 + scatter(piece, 5) * 4}s`,
  animationDelay: `${scatter(piece, 7) * 4}s`,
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
