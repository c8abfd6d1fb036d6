import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import { Face } from "../../face/Face";
import type { Finale } from "../../hunt.gen";
import { Rich } from "../../Rich";
import { Button } from "../Button";
import parts from "../parts.module.css";
import { usePlay } from "../play";
import { Sheet } from "../Sheet";
import styles from "./finale.module.css";

/** A moment of the show, and its milliseconds. The speech waits for the players. */
interface Beat {
  scene: "loading" | "banner" | "speech" | "countdown";
  lasts?: number;
  count?: number;
}

/** The fake loading, the villain taking over, the speech, and the countdown. */
export function Takeover({ finale, onLaugh, onEnd }: { finale: Finale; onLaugh(): void; onEnd(): void }) {
  const { view, say } = usePlay();
  const lines = finale.loading.length > 0 ? finale.loading : say.loading;
  const beats: Beat[] = [
    ...lines.map((): Beat => ({ scene: "loading", lasts: 1300 })),
    { scene: "banner", lasts: 3000 },
    { scene: "speech" },
    ...[5, 4, 3, 2, 1].map((count): Beat => ({ scene: "countdown", lasts: 1000, count })),
  ];
  const [at, setAt] = useState(0);
  const { scene, lasts, count } = beats[at] ?? {};

  const tell = useRef({ onLaugh, onEnd });
  tell.current = { onLaugh, onEnd };
  useEffect(() => {
    if (!scene) tell.current.onEnd();
    if (scene === "banner") tell.current.onLaugh();
    const timer = lasts && setTimeout(setAt, lasts, at + 1);
    return () => clearTimeout(timer);
  }, [at, scene, lasts]);

  return (
    <Sheet label={view.name} class={scene && styles[scene]} onClose={onEnd}>
      <div class={classes(parts.column, parts.middle)} data-scene={scene} aria-live="polite">
        {scene === "loading" && (
          <>
            {[...lines.slice(0, at + 1).entries()].map(([number, line]) => (
              <Rich key={number} text={line} />
            ))}
            <div class={styles.bar}>
              <div style={{ width: `${(99 * (at + 1)) / lines.length}%` }} />
            </div>
          </>
        )}
        {(scene === "banner" || scene === "speech") && (
          <Face class={classes(parts.portrait, styles.shaking)} face={view.face} mood="laughing" />
        )}
        {scene === "banner" && <Rich class={styles.shout} text={finale.banner || say.banner} />}
        {scene === "speech" && (
          <div class={parts.card}>
            <Rich text={finale.speech || say.speech} />
            <Button main onClick={() => setAt(at + 1)}>
              {say.next}
            </Button>
          </div>
        )}
        {count && (
          <p key={count} class={styles.count}>
            {count}
          </p>
        )}
        {/* It is fetched during the speech, to be there at zero. */}
        {finale.photo && <img src={finale.photo} alt="" hidden />}
      </div>
    </Sheet>
  );
}
