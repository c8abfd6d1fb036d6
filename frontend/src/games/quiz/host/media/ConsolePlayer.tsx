import type { ComponentChildren } from "preact";
import type { View } from "../../../../connection/protocol.gen";
import { Tip } from "../../../../host/controls/Tip";
import { loudnessOf } from "../../../../sound/loudness";
import type { Face, Playback } from "../../quiz.gen";
import { useProjecting } from "../../tv/media/live";
import { Media } from "../../tv/media/Media";
import { ProjectionContext } from "../../tv/media/projection";
import styles from "./ConsolePlayer.module.css";
import { snags } from "./snags";

interface Props {
  room: View;
  playback: Playback;
  face: Face;
  /** Shown unless this player has something more exact to say. */
  children: ComponentChildren;
}

/** A YouTube clue that is only heard. YouTube's terms want its player seen, so it plays here, away from the room. */
export function ConsolePlayer({ room, playback, face, children }: Props) {
  const [projection, snag] = useProjecting(room, playback, loudnessOf(room));
  const running = playback.status === "loading" || playback.status === "playing";
  return (
    <ProjectionContext.Provider value={projection}>
      {snag ? <Tip tone="warn">This computer cannot play this: {snags[snag]}.</Tip> : children}
      <div class={styles.player} hidden={!running}>
        <Media face={face} answer={playback.answer} />
      </div>
    </ProjectionContext.Provider>
  );
}
