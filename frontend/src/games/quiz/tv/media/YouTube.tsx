import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onGesture } from "../../../../sound/output";
import type { Face } from "../../quiz.gen";
import { useFollowing } from "./following";
import type { Direction } from "./projection";
import styles from "./Recording.module.css";
import { showYouTube } from "./youTubeApi";

/** YouTube seeks slowly, so it is only moved when it is this far out, in seconds. */
const slack = 2.5;

/** YouTube's own player. It is there only while it runs, since it shows the video's title when it stops. */
export function YouTube({ face: { youTube = "", start = 0, end }, direction }: { face: Face; direction: Direction }) {
  const box = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState<YT.Player>();
  const [playing, setPlaying] = useState<YT.Player>();
  const latest = useRef(direction);
  latest.current = direction;

  useLayoutEffect(() => {
    if (!box.current) return;
    return showYouTube(box.current, {
      video: youTube,
      start: () => start + latest.current.position() / 1000,
      end,
      onReady(player) {
        setLoudness(player, latest.current.loudness);
        setReady(player);
      },
      onPlaying: setPlaying,
      onEnded: () => latest.current.tell("ended"),
      onSnag: (snag) => latest.current.fail(snag),
    });
  }, [youTube, start, end]);

  useLayoutEffect(() => ready && setLoudness(ready, direction.loudness), [ready, direction.loudness]);
  useLayoutEffect(() => (ready && !playing ? onGesture(() => ready.playVideo()) : undefined), [ready, playing]);

  useFollowing(direction, playing, () => {
    if (!playing) return undefined;
    const [at, place] = [playing.getCurrentTime() - start, direction.position() / 1000];
    const length = Math.min(end ?? Infinity, playing.getDuration() || Infinity) - start;
    playing.setPlaybackRate(direction.speed);
    if (Math.abs(at - place) > slack * direction.speed) playing.seekTo(start + place, true);
    if (direction.status === "loading") direction.tell("started", 1000 * place, 1000 * length);
    return undefined;
  });

  return <div ref={box} class={styles.screen} />;
}

function setLoudness(player: YT.Player, loudness: number): void {
  player.setVolume(Math.round(100 * loudness));
  if (loudness > 0) player.unMute();
  else player.mute();
}
