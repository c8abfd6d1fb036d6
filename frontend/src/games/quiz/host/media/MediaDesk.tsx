import { useReached } from "../../../../connection/time";
import { Tip } from "../../../../host/controls/Tip";
import { useHosting } from "../../../../host/room/hosting";
import { useSession } from "../../../../host/session";
import type { HostView } from "../../quiz.gen";
import { ConsolePlayer } from "./ConsolePlayer";
import { snags } from "./snags";

/** How long a TV may take to start before the host is told. */
const patience = 4000;

/** What the host must know of the media that are up. */
export function MediaDesk({ view: { tv, card } }: { view: HostView }) {
  const { room, desk } = useHosting();
  const { owner } = useSession();
  const { playback } = tv;
  const slow = useReached(playback?.status === "loading" ? playback.since + patience : undefined);
  const face = playback?.answer ? card?.answer : card?.question;
  if (!playback || !face) return null;

  const here = Boolean(face.youTube && face.audioOnly);
  const { screens = [] } = desk;
  const troubles = screens.flatMap(({ name, snag, blocked }) => {
    if (snag) return `${name} cannot play this: ${snags[snag]}.`;
    return blocked && face.medium !== "image"
      ? `${name} allows no sound until someone presses OK or clicks on it.`
      : [];
  });
  if (troubles.length === 0 && (slow || playback.status === "failed")) {
    const player = here ? "The host’s computer, which plays YouTube’s sound-only clips," : "The TV";
    troubles.push(here || screens.length > 0 ? `${player} has not started it.` : "No TV is connected to play it.");
  }
  const problems = troubles.length > 0 && (
    <Tip tone="warn" title="It is not playing as it should">
      <p>{troubles.join(" ")} Try again, or describe it yourself and play on.</p>
    </Tip>
  );
  return here && owner ? (
    <ConsolePlayer room={room} playback={playback} face={face}>
      {problems}
    </ConsolePlayer>
  ) : (
    problems
  );
}
