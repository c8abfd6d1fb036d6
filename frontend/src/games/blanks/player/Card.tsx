import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { capitalised } from "../filling";
import styles from "./Card.module.css";

interface Props {
  /** An entry has the words of several cards. Without any, it lies face down. */
  words?: string[];
  /** Small print under the words. */
  note?: ComponentChildren;
  /** Marks the card as chosen. */
  badge?: ComponentChildren;
  writeIn?: boolean;
  onChoose?(): void;
}

/** Past this many characters, the words are set smaller. */
const long = 44;

export function Card({ words, note, badge, writeIn, onChoose }: Props) {
  if (!words) {
    return (
      <li class={styles.place}>
        <div class={classes(styles.card, styles.back)} role="img" aria-label="Face down" />
      </li>
    );
  }
  const look = classes(
    styles.card,
    Boolean(badge) && styles.chosen,
    writeIn && styles.writeIn,
    words.join("").length > long && styles.long,
  );
  const face = (
    <>
      {words.map((text, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two write-ins may say the same.
        <span key={at} class={styles.words} dir="auto">
          {capitalised(text)}
        </span>
      ))}
      {note && <small>{note}</small>}
      {badge && <b class={styles.badge}>{badge}</b>}
    </>
  );
  return (
    <li class={styles.place}>
      {onChoose ? (
        <button type="button" class={look} aria-pressed={Boolean(badge)} onClick={onChoose}>
          {face}
        </button>
      ) : (
        <div class={look}>{face}</div>
      )}
    </li>
  );
}
