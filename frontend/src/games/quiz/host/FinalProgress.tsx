import { Check } from "lucide-preact";
import { Button } from "../../../host/controls/Button";
import { Section } from "../../../host/controls/Section";
import { Clock } from "../../../host/room/Clock";
import { Portrait } from "../../../ui/Portrait";
import styles from "./FinalProgress.module.css";
import type { Running } from "./running";

/** In a hall only the leaders who are awaited are listed. The rest are found under Players. */
const mostListed = 30;

/** Whose wager or answer is in. The host can enter the others'. */
export function FinalProgress({ quiz: { view, open } }: { quiz: Running }) {
  const { phase, final, clue, timer } = view.tv;
  const wagers = phase === "finalWager";
  const finalists = view.contestants.filter(({ out }) => !out);
  const listed = finalists.length > mostListed ? finalists.filter(({ done }) => !done).slice(0, mostListed) : finalists;
  return (
    <Section
      title={`${(final ?? clue?.typed)?.done} of ${final?.finalists ?? clue?.typed?.writers} ${wagers ? "wagers" : "answers"} in`}
      aside={<Clock timer={timer} />}
    >
      <ul class={styles.finalists}>
        {listed.map(({ seat, name, portrait, done }) => (
          <li key={seat}>
            <Portrait of={{ portrait }} size={28} />
            <b dir="auto">{name}</b>
            {done ? (
              <span>
                <Check /> In
              </span>
            ) : (
              <Button look="link" aria-label={`Enter it for ${name}`} onClick={() => open({ seat })}>
                Enter it for them
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
