import { Check, Film, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../../host/controls/Dialog";
import type { YouTubeClip } from "../../quiz.gen";
import type { Snag } from "../../tv/media/projection";
import screen from "../../tv/media/Recording.module.css";
import { showYouTube } from "../../tv/media/youTubeApi";
import player from "./ConsolePlayer.module.css";
import { snags } from "./snags";
import styles from "./YouTubeCheck.module.css";

const patience = 15_000;

/** Starts each of the board's videos without sound, since only playing one tells whether YouTube allows it. */
export function YouTubeCheck({ clips, onClose }: { clips: YouTubeClip[]; onClose(): void }) {
  const box = useRef<HTMLDivElement>(null);
  const [results, setResults] = useState<(Snag | "plays")[]>([]);
  const done = results.length;
  const video = clips[done]?.video;

  useEffect(() => {
    if (!video || !box.current) return;
    const note = (result: Snag | "plays") => setResults((all) => (all.length === done ? [...all, result] : all));
    const timer = setTimeout(() => note("offline"), patience);
    const remove = showYouTube(box.current, {
      video,
      start: () => 0,
      onReady: (ready) => ready.mute(),
      onPlaying: () => note("plays"),
      onSnag: note,
    });
    return () => {
      clearTimeout(timer);
      remove();
    };
  }, [video, done]);

  const good = results.filter((result) => result === "plays").length;
  return (
    <Dialog
      title="YouTube clips"
      subtitle={video ? `Trying ${done + 1} of ${clips.length}…` : `${good} of ${clips.length} play on this computer`}
      icon={<Film />}
      onClose={onClose}
    >
      <div class={player.player} hidden={!video}>
        <div ref={box} class={screen.screen} />
      </div>
      <ul class={styles.results}>
        {[...results.entries()].map(([at, result]) => (
          <li key={at} data-plays={result === "plays"}>
            {result === "plays" ? <Check /> : <X />} <b dir="auto">{clips[at]?.name}</b>{" "}
            {result === "plays" ? "plays." : `will not play: ${snags[result]}.`}
          </li>
        ))}
      </ul>
      <p>Some music videos that play in Parlor’s own windows are refused on a smart TV.</p>
    </Dialog>
  );
}
