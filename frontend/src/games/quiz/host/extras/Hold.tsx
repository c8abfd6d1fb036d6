import { Section } from "../../../../host/controls/Section";
import { Clock } from "../../../../host/room/Clock";
import type { Timer } from "../../quiz.gen";

/** Why the next clue cannot be picked yet. */
export function Hold({ hold }: { hold: Timer | undefined }) {
  if (!hold) return null;
  return (
    <Section title="Any callouts?" aside={<Clock timer={hold} />}>
      <p>The board waits a moment, so that anyone who smells a trick can call it out on their phone.</p>
    </Section>
  );
}
