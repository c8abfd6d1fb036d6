import { Scissors } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../host/controls/Button";
import { Tip } from "../../../host/controls/Tip";
import type { Side } from "../quiz.gen";
import styles from "./ClipFields.module.css";
import { formatTime, parseTime, spanOf, withSpan } from "./clips";
import { useEditing } from "./editing";
import { Figure } from "./Figure";
import type { SideName } from "./places";
import { Setting } from "./Setting";

const ends = [
  ["start", "Start", "0:00"],
  ["end", "End", "Its own"],
] as const;

/** A sound or a video, and the part of it that is played. Without a `url`, it is on YouTube. */
export function ClipFields({ name, side, url }: { name: SideName; side: Side; url?: string }) {
  const editing = useEditing();
  const player = useRef<HTMLVideoElement>(null);
  const [unplayable, setUnplayable] = useState<string>();
  const [length, setLength] = useState(Number.POSITIVE_INFINITY);
  const span = spanOf(side);
  const set = (end: "start" | "end", seconds?: number) =>
    editing.setSide(name, (old) => withSpan(old, { ...span, [end]: seconds || undefined }), { field: name + end });
  const read = (text: string) => {
    const seconds = parseTime(text);
    return seconds !== undefined && url && seconds > length ? undefined : seconds;
  };
  const Player = side.medium === "audio" ? ("audio" as "video") : "video";

  return (
    <>
      {url ? (
        <Player
          key={url}
          ref={player}
          class={styles.player}
          src={url}
          controls
          onError={() => setUnplayable(url)}
          onDurationChange={({ currentTarget }) => setLength(currentTarget.duration)}
        />
      ) : (
        <p class={styles.address}>{side.link}</p>
      )}
      {url && unplayable === url && (
        <Tip tone="bad">This computer cannot play the file. Convert it to MP3, or to MP4 with H.264.</Tip>
      )}
      {ends.map(([end, label, placeholder]) => (
        <Setting key={end} name={label}>
          <div class={styles.end}>
            <Figure
              label={`${label} of the clip`}
              placeholder={placeholder}
              value={span[end]}
              read={read}
              write={formatTime}
              onValue={(seconds) => set(end, seconds)}
            />
            {url && (
              <Button
                title={`${label} where the player is now`}
                aria-label={`${label} here`}
                onClick={() => set(end, Math.round((player.current?.currentTime ?? 0) * 10) / 10)}
              >
                <Scissors /> Here
              </Button>
            )}
          </div>
        </Setting>
      ))}
    </>
  );
}
