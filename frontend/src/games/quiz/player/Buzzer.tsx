import { stampOf } from "../../../connection/stamp";
import styles from "./Buzzer.module.css";
import { BuzzerFace } from "./BuzzerFace";
import { useKeyboard } from "./keyboard";
import type { Look } from "./look";

interface Props {
  look: Look;
  lockout: number;
  /** The stamp of the last early press. */
  lockedAt?: number;
  onPress(stamp: number): void;
}

const refuse = (event: Event) => event.preventDefault();

/** The whole lower screen. It fires as the thumb lands: a click would wait for it to lift. */
export function Buzzer({ look, lockout, lockedAt, onPress }: Props) {
  const press = (event: Event) => onPress(stampOf(event, performance.now()));
  useKeyboard((event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) press(event);
  });
  return (
    <button
      type="button"
      class={styles.buzzer}
      data-state={look.state}
      aria-label={look.state === "open" ? "Buzz!" : `Buzzer: ${look.word}, ${look.detail}`}
      onPointerDown={press}
      // A screen reader or a switch clicks without a pointer.
      onClick={(event) => event.detail === 0 && press(event)}
      // iOS zooms on a double tap and magnifies on a long one, whatever the styles say.
      onTouchStart={refuse}
      onContextMenu={refuse}
    >
      <BuzzerFace key={lockedAt} look={look} lockout={lockout} />
    </button>
  );
}
