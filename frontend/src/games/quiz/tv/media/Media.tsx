import { Film, ImageOff, type LucideIcon, Music, Pause } from "lucide-preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Face } from "../../quiz.gen";
import { Bars } from "./Bars";
import styles from "./Media.module.css";
import { Picture } from "./Picture";
import { players } from "./players";
import { type Direction, ProjectionContext, useDirection } from "./projection";
import { Recording } from "./Recording";
import { YouTube } from "./YouTube";

const missing = {
  image: { icon: ImageOff, words: "The host will describe this picture" },
  audio: { icon: Music, words: "Over to the host for this sound" },
  video: { icon: Film, words: "Over to the host for this video" },
};

interface Props {
  face: Face;
  /** Whether it is the answer's. */
  answer?: boolean;
}

/** A picture, a sound or a video, or a card in its place when the TV does not have it or cannot play it. */
export function Media({ face, answer = false }: Props) {
  const { onSnag, silent } = useContext(ProjectionContext);
  const given = useDirection(answer);
  // A side that is over has no take, and stays as it was.
  const [failed, setFailed] = useState<number>();
  const broken = failed !== undefined && (failed === given.take || given.status === "over");
  useLayoutEffect(() => (broken ? () => onSnag?.() : undefined), [broken, onSnag]);
  const direction: Direction = {
    ...given,
    fail(snag) {
      setFailed(given.take);
      given.fail(snag);
    },
  };
  if (!face.medium) return null;
  return (
    <div class={styles.media} data-media={direction.status}>
      {broken || (silent && given.status === "failed") || !(face.url ?? face.youTube) ? (
        <StandIn {...missing[face.audioOnly ? "audio" : face.medium]} />
      ) : (
        <Source face={face} answer={answer} direction={direction} />
      )}
    </div>
  );
}

function Source({ face, answer, direction }: Props & { direction: Direction }) {
  const { silent, console: onConsole } = useContext(ProjectionContext);
  const heardOnly = face.medium === "audio" || face.audioOnly;
  if (face.medium === "image") return <Picture face={face} direction={direction} />;
  if (face.url && !silent) {
    return <Recording face={face} player={answer ? players.answer : players.question} direction={direction} />;
  }
  if (!silent && direction.running && (!heardOnly || onConsole)) {
    return <YouTube key={direction.take} face={face} direction={direction} />;
  }
  if (heardOnly) return <Bars dancing={direction.running && direction.status === "playing"} />;
  if (direction.status === "held") return <StandIn icon={Pause} words="The video is paused" />;
  return <StandIn icon={Film} words={direction.running ? "The video is on the TV" : "That was the video"} />;
}

function StandIn({ icon: Icon, words }: { icon: LucideIcon; words: string }) {
  return (
    <p class={styles.standIn}>
      <Icon strokeWidth={1.4} /> {words}
    </p>
  );
}
