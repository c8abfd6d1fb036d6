import type { View } from "../../../connection/protocol.gen";
import { useHosting } from "../../../host/room/hosting";
import { StageScreen } from "../../../host/room/StageScreen";
import { Show } from "../tv/Show";
import { useKeyHints } from "./keyHints";
import { Voice } from "./rehearsal/Voice";
import { useRunning } from "./running";
import { Sheets } from "./Sheets";
import { unplaced } from "./teams/lineup";

export function Stage({ room }: { room: View }) {
  const quiz = useRunning(room);
  const cursor = useHosting().desk.cohosts > 0 ? undefined : quiz.cursor;
  return (
    <StageScreen
      show={<Show room={room} view={quiz.view.tv} cursor={cursor} onPick={quiz.cursor && quiz.pick} />}
      hints={useKeyHints(quiz)}
      aside={<Voice view={quiz.view} />}
      waiting={unplaced(quiz.view).length}
      onPlayers={() => quiz.open("players")}
    >
      <Sheets quiz={quiz} />
    </StageScreen>
  );
}
