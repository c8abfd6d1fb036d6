import type { View } from "../../../connection/protocol.gen";
import { loudnessHere } from "../../../sound/loudness";
import { SoundCheck } from "../../../tv/SoundCheck";
import type { TVView } from "../quiz.gen";
import type { Picking } from "./Board";
import { useProjecting } from "./media/live";
import { usePreload } from "./media/preload";
import { ProjectionContext } from "./media/projection";
import { QuizTv } from "./QuizTv";
import { Sounds } from "./sounds/Sounds";

/** A quiz on a screen that the room watches: its pictures, with their media and sounds. */
export function Show({ room, view, ...picking }: Picking & { room: View; view: TVView }) {
  const loudness = loudnessHere(room);
  const [projection, snag] = useProjecting(room, view.playback, loudness);
  usePreload(view.preload);
  return (
    <ProjectionContext.Provider value={projection}>
      <QuizTv room={room} view={view} {...picking} />
      <Sounds room={room} view={view} loudness={loudness} />
      <SoundCheck loudness={loudness} snag={snag} />
    </ProjectionContext.Provider>
  );
}
