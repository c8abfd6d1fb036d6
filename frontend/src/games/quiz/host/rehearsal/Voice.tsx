import { MessageCircle, MessageCircleOff } from "lucide-preact";
import { useCharacters } from "../../../../host/rehearsal/cast";
import { useHosting } from "../../../../host/room/hosting";
import type { HostView } from "../../quiz.gen";
import { cribFrom } from "./crib";
import { spoken, wouldBuzz } from "./mind";
import styles from "./Voice.module.css";

/** What the host would hear from the simulated players, if they could speak. */
export function Voice({ view: { tv, contestants } }: { view: HostView }) {
  const { room, desk } = useHosting();
  const characterOf = useCharacters();
  const { clue, phase } = tv;
  if (!desk.rehearsal || !clue || clue.test || room.clock.paused) return null;

  const speaker = phase === "answering" && clue.floor && characterOf(clue.floor);
  if (speaker) {
    return (
      <p class={styles.voice} role="status">
        <MessageCircle /> <span>{clue.floor?.name} says</span> <q dir="auto">{spoken(speaker, clue, cribFrom(room))}</q>
      </p>
    );
  }
  // Silence alone would look like a fault.
  const stillIn = contestants.filter(({ out }) => !out).flatMap((guest) => characterOf(guest) ?? []);
  if (phase !== "racing" || stillIn.length === 0 || stillIn.some((who) => wouldBuzz(who, clue))) return null;
  return (
    <p class={styles.voice} role="status">
      <MessageCircleOff /> <span>No simulated player {clue.rulings?.length ? "who is left " : ""}knows this one.</span>
    </p>
  );
}
