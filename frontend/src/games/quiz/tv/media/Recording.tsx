import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onGesture } from "../../../../sound/output";
import type { Face } from "../../quiz.gen";
import { Bars } from "./Bars";
import { useFollowing } from "./following";
import type { Direction } from "./projection";
import styles from "./Recording.module.css";

/** A player that is no further than this from its place, in seconds, is left alone: a jump would be heard. */
const slack = 0.5;

interface Props {
  face: Face;
  player: HTMLVideoElement;
  direction: Direction;
}

/** A sound or a video from a file, kept at the place that the game's clock says. */
export function Recording({ face: { url = "", medium, audioOnly, start = 0, end }, player, direction }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  const [moving, setMoving] = useState(false);
  const latest = useRef(direction);
  latest.current = direction;

  useLayoutEffect(() => {
    player.onloadedmetadata = () => setReady(true);
    player.onplaying = player.onpause = () => setMoving(!player.paused);
    player.onended = () => latest.current.tell("ended");
    player.onerror = () => latest.current.fail("file");
    player.src = url;
    box.current?.appendChild(player);
    return () => {
      player.onloadedmetadata = player.onplaying = player.onpause = player.onended = player.onerror = null;
      player.remove();
      player.removeAttribute("src");
      player.load();
    };
  }, [player, url]);

  useLayoutEffect(() => {
    player.volume = direction.loudness;
    player.muted = direction.loudness === 0;
  }, [player, direction.loudness]);

  useFollowing(direction, ready, () => {
    const { status, running, speed } = direction;
    // A player that is a little behind the game plays its last notes.
    if (status === "ended" && !player.paused) return undefined;
    if (!running) player.pause();
    if (status === "over" || status === "failed") return undefined;

    const follow = () => {
      const place = start + direction.position() / 1000;
      if (Math.abs(player.currentTime - place) > (status === "loading" ? 0.02 : slack * speed))
        player.currentTime = place;
      player.playbackRate = speed;
      if (running) player.play().then(started, () => undefined); // If it is blocked, the TV says so already.
    };
    const started = () => {
      const length = Math.min(end ?? Infinity, player.duration) - start;
      if (status === "loading") direction.tell("started", 1000 * (player.currentTime - start), 1000 * length);
    };
    follow();
    return onGesture(() => running && player.paused && follow());
  });

  useLayoutEffect(() => {
    if (!moving || !end) return;
    // The element's own reports of its time come too seldom to stop on the right note.
    const watch = setInterval(() => player.currentTime >= end && player.pause(), 20);
    return () => clearInterval(watch);
  }, [player, moving, end]);

  const seen = medium === "video" && !audioOnly;
  return (
    <>
      <div ref={box} class={styles.screen} hidden={!seen} />
      {!seen && <Bars dancing={moving} />}
    </>
  );
}
