import { useRef, useState } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import type { Face } from "../../quiz.gen";
import { useFollowing } from "./following";
import styles from "./Picture.module.css";
import type { Direction } from "./projection";
import { revealFrames } from "./reveal";

/** A picture, plain or coming into view. A reveal is the clue itself, so it runs with reduced motion too. */
export function Picture({ face, direction }: { face: Face; direction: Direction }) {
  const picture = useRef<HTMLImageElement>(null);
  const [loaded, setLoaded] = useState(false);
  const { status, length } = direction;

  useFollowing(direction, loaded, () => {
    if (status === "loading") direction.tell("started");
    if (!face.reveal || !length || !picture.current) return undefined;
    const reveal = picture.current.animate(revealFrames(picture.current, face), { duration: length, fill: "both" });
    reveal.playbackRate = direction.speed;
    if (!direction.running || status === "loading") reveal.pause();
    reveal.currentTime = direction.position();
    return () => reveal.cancel();
  });

  return (
    <div class={styles.window}>
      <img
        ref={picture}
        // Not one frame of it may be seen before its reveal has begun.
        class={classes(styles.picture, !loaded && styles.unseen)}
        src={face.url}
        alt="Shown for this clue"
        onLoad={() => setLoaded(true)}
        onError={() => direction.fail("file")}
      />
    </div>
  );
}
