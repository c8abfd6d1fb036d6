import styles from "./Box.module.css";
import { Glyph } from "./Glyph";
import { isOwn, type Mark, markWords, nextMark, type OwnMark } from "./marks";

interface Props {
  label: string;
  mark?: Mark;
  onMark(mark: OwnMark): void;
}

/** A box of the notepad. Until evidence fills it, each tap gives it the player's next mark. */
export function Box({ label, mark, onMark }: Props) {
  const words = `${label}: ${mark ? markWords[mark] : "unknown"}`;
  const glyph = mark && <Glyph mark={mark} />;
  return isOwn(mark) ? (
    <button type="button" class={styles.box} aria-label={words} onClick={() => onMark(nextMark(mark))}>
      {glyph}
    </button>
  ) : (
    <span class={styles.box} role="img" aria-label={words}>
      {glyph}
    </span>
  );
}
