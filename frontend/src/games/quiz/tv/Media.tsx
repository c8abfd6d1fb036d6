import { Film, ImageOff, Music } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import type { Face } from "../quiz.gen";
import styles from "./Media.module.css";
import { PlaybackContext } from "./playback";
import { Recording } from "./Recording";

const missing = {
  image: { Icon: ImageOff, words: "The host will describe this picture" },
  audio: { Icon: Music, words: "Over to the host for this sound" },
  video: { Icon: Film, words: "Over to the host for this video" },
};

/** A picture, a sound or a video, or a card in its place when the TV does not have it or cannot play it. */
export function Media({ face, playing }: { face: Face; playing: boolean }) {
  const { medium, url, audioOnly, start, end } = face;
  const { silent, paused } = useContext(PlaybackContext);
  const [broken, setBroken] = useState(false);
  const onError = () => setBroken(true);
  if (!medium) return null;
  if (!url || broken) {
    const { Icon, words } = missing[audioOnly ? "audio" : medium];
    return (
      <p class={styles.standIn}>
        <Icon strokeWidth={1.4} /> {words}
      </p>
    );
  }
  if (medium === "image") return <img class={styles.picture} src={url} alt="Shown for this clue" onError={onError} />;
  const seen = medium === "video" && !audioOnly;
  if (seen && silent) {
    return (
      <p class={styles.standIn}>
        <Film strokeWidth={1.4} /> The video is on the TV
      </p>
    );
  }
  return (
    <Recording
      url={silent ? undefined : url}
      start={start}
      end={end}
      seen={seen}
      playing={playing && !paused}
      onError={onError}
    />
  );
}
