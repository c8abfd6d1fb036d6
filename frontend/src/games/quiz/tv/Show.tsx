import { VolumeX } from "lucide-preact";
import type { View } from "../../../connection/protocol.gen";
import { blocked } from "../../../sound/output";
import type { TVView } from "../quiz.gen";
import type { Picking } from "./Board";
import { loudnessOf, useCondition, useProjecting } from "./media/live";
import { usePreload } from "./media/preload";
import { ProjectionContext } from "./media/projection";
import { QuizTv } from "./QuizTv";
import styles from "./Show.module.css";
import { Sounds } from "./sounds/Sounds";

/** A quiz on a screen that the room watches: its pictures, with their media and sounds. */
export function Show({ room, view, ...picking }: Picking & { room: View; view: TVView }) {
  const speaker = room.speaker ?? room.desk?.screens?.some(({ id, speaker }) => id === "stage" && speaker);
  const loudness = speaker ? loudnessOf(room) : 0;
  const mute = loudness > 0 && blocked.value;
  const [projection, snag] = useProjecting(room, view.playback, loudness);
  useCondition(mute, snag);
  usePreload(view.preload);
  return (
    <ProjectionContext.Provider value={projection}>
      <QuizTv room={room} view={view} {...picking} />
      <Sounds room={room} view={view} loudness={loudness} />
      {mute && (
        <p class={styles.mute} role="status">
          <VolumeX /> Press OK or click on this screen for sound
        </p>
      )}
    </ProjectionContext.Provider>
  );
}
