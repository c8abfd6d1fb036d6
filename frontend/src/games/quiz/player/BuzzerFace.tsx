import { Armchair, Check, Hourglass, Lock, type LucideIcon, Tv, WifiOff, X } from "lucide-preact";
import { Emblem } from "../../../player/Emblem";
import ringingBell from "../../../ui/art/bell-ringing.svg";
import stillBell from "../../../ui/art/bell-still.svg";
import { classes } from "../../../ui/classes";
import styles from "./BuzzerFace.module.css";
import { LockoutRing } from "./LockoutRing";
import type { BuzzerState, Look } from "./look";

const bells: Partial<Record<BuzzerState, string>> = { wait: stillBell, open: ringingBell, pressed: ringingBell };
const icons: Partial<Record<BuzzerState, LucideIcon>> = {
  offline: WifiOff,
  right: Check,
  wrong: X,
  out: Armchair,
  timeUp: Hourglass,
  settled: Tv,
};
/** A browser may drop a picture that nothing holds. */
const preloaded: HTMLImageElement[] = [];

/** Fetches the pictures and the type ahead, so that the first race does not wait for them. */
export function preloadBuzzer(): void {
  for (const src of [stillBell, ringingBell]) preloaded.push(Object.assign(new Image(), { src }));
  // Without the font, the word is still there in another.
  document.fonts.load("900 1em Fraunces").catch(() => {});
}

/** The picture and the words on the buzzer. */
export function BuzzerFace({ look: { state, word, detail, guest }, lockout }: { look: Look; lockout: number }) {
  const bell = bells[state];
  return (
    <span class={classes(styles.face, styles[state])}>
      {bell ? (
        <img key={bell} class={styles.bell} src={bell} alt="" />
      ) : state === "early" ? (
        <LockoutRing millis={lockout} class={styles.emblem} />
      ) : (
        <Emblem guest={guest} icon={icons[state]} class={styles.emblem} />
      )}
      <span class={styles.words}>
        <b class={classes(word.length > 11 && styles.long)}>{word}</b>
        <span>
          {state === "wait" && <Lock />} {detail}
        </span>
      </span>
    </span>
  );
}
