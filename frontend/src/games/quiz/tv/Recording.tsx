import { VolumeX } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import styles from "./Recording.module.css";

const barHeights = [22, 40, 64, 46, 84, 100, 70, 92, 56, 78, 44, 60, 26];

interface Props {
  /** Without it, only the sound's bars are drawn. */
  url?: string;
  /** The part that is played, in seconds. */
  start?: number;
  end?: number;
  /** Whether it has a picture to show. */
  seen: boolean;
  playing: boolean;
  onError(): void;
}

/** Plays a sound or a video once through, stopping and going on as it is told. */
export function Recording({ url, start, end, seen, playing, onError }: Props) {
  const player = useRef<HTMLVideoElement>(null);
  const [blocked, setBlocked] = useState(false);
  const [ended, setEnded] = useState(false);
  const running = playing && !ended;

  useEffect(() => {
    const element = player.current;
    if (!element || !running) return;
    const play = () =>
      element.play().then(
        () => setBlocked(false),
        (error: Error) => setBlocked(error.name === "NotAllowedError"),
      );
    play();
    // A browser may allow no sound until someone has touched the page.
    window.addEventListener("click", play);
    window.addEventListener("keydown", play);
    return () => {
      window.removeEventListener("click", play);
      window.removeEventListener("keydown", play);
      element.pause();
    };
  }, [running]);

  useEffect(() => {
    const element = player.current;
    if (!element || !running || !end) return;
    // The element's own reports of its time come too seldom to stop on the right note.
    const watch = setInterval(() => element.currentTime >= end && setEnded(true), 20);
    return () => clearInterval(watch);
  }, [running, end]);

  const src = start ? `${url}#t=${start}` : url;
  return (
    <div class={styles.recording}>
      {url && (
        // biome-ignore lint/a11y/useMediaCaption: boards have no caption tracks, and one would give the clue away.
        <video ref={player} src={src} hidden={!seen} playsInline onEnded={() => setEnded(true)} onError={onError} />
      )}
      {!seen && (
        <div class={classes(styles.bars, running && !blocked && styles.dancing)} role="img" aria-label="A sound">
          {barHeights.map((height) => (
            <i key={height} style={{ height: `${height}%`, animationDelay: `${-height * 37}ms` }} />
          ))}
        </div>
      )}
      {blocked && running && (
        <p class={styles.blocked}>
          <VolumeX /> Press OK or click on this screen to play
        </p>
      )}
    </div>
  );
}
