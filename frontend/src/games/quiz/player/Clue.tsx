import { useConnection } from "../../../connection/context";
import { useReached } from "../../../connection/time";
import { useAnnouncement } from "../../../player/announcements";
import { money } from "../../../ui/words";
import type { ClueHeading, PlayerView } from "../quiz.gen";
import { Buzzer } from "./Buzzer";
import styles from "./Clue.module.css";
import { lookOf } from "./look";
import { usePress } from "./press";
import { winOrLose } from "./stakes";
import { Words } from "./Words";

/** The clue's heading, and under it the buzzer. */
export function Clue({ view, clue }: { view: PlayerView; clue: ClueHeading }) {
  const online = useConnection().online.value;
  const open = useReached(clue.opens);
  const { press, echo, lockedAt } = usePress(view, open);
  const look = lookOf(view, { online, open, echo });
  const waiting = look.state === "wait";
  useAnnouncement(waiting ? clue.category : undefined, waiting ? view.words : undefined, look.word, look.detail);
  return (
    <div class={styles.clue}>
      <section class={styles.heading}>
        <h1>{clue.category || (clue.test ? "Press when it turns red" : "Listen to the host")}</h1>
        <b>{clue.value > 0 ? money(clue.value, view.currency) : view.round}</b>
        {view.stakes && view.phase !== "settled" && <small>{winOrLose(view.stakes, view.currency)}</small>}
        <Words view={view} />
        <p>{look.caption}</p>
      </section>
      <Buzzer look={look} lockout={view.buzzer?.lockout ?? 0} lockedAt={lockedAt} onPress={press} />
    </div>
  );
}
