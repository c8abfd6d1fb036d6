import { useEffect } from "preact/hooks";
import { useSend } from "../../../../connection/context";
import { useCountdown } from "../../../../connection/time";
import { useAnnouncement } from "../../../../player/announcements";
import { Button } from "../../../../player/Button";
import type { ClueHeading, Commands, PlayerView } from "../../quiz.gen";
import { Clock } from "../Clock";
import { winOrLose } from "../stakes";
import { vibrate } from "../vibration";
import { Words } from "../Words";
import { Choice } from "./Choice";

/** The offer to answer before any race. */
export function FirstDibs({ view, clue }: { view: PlayerView; clue: ClueHeading }) {
  const send = useSend<Commands>(view.prompt);
  const countdown = useCountdown(view.timer);
  const stakes = view.stakes && winOrLose(view.stakes, view.currency);
  useAnnouncement("First Dibs", "Answer first, or pass.", stakes);
  useEffect(() => vibrate("floor"), []);
  return (
    <Choice title="First Dibs" line={clue.category}>
      <Button onClick={() => send("takeDibs", { take: true })}>
        <span>
          Answer first <br />
          <small>{stakes}</small>
        </span>
      </Button>
      <Button quiet onClick={() => send("takeDibs", { take: false })}>
        Pass, and let everyone buzz
      </Button>
      {countdown && <Clock countdown={countdown} />}
      <Words view={view} />
    </Choice>
  );
}
