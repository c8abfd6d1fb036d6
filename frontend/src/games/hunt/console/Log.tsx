import { Section } from "../../../host/controls/Section";
import { signedSpan } from "../clock";
import type { Entry } from "../hunt.gen";
import styles from "./console.module.css";
import { useSteering } from "./steering";

const hour = new Intl.DateTimeFormat("en-GB", { hour: "2-digit", minute: "2-digit" });

function tell({ what, text, time }: Entry, station: string): string {
  const way = { gps: " by GPS", code: " by its code" }[text ?? ""] ?? "";
  const told: Record<Entry["what"], string> = {
    started: "Started",
    paused: "Paused",
    resumed: "Resumed",
    reset: "Reset the clock",
    timeAdded: "Changed the time",
    froze: "Froze the clock",
    ended: "Finished",
    arrived: `Arrived at ${station}${way}`,
    missed: `Tried “${text}” at ${station}`,
    solved: `Solved ${station}`,
    reopened: `Reopened ${station}`,
    hinted: `Took a ${text ? "free " : ""}hint at ${station}`,
    hintsReturned: `Gave back the hints of ${station}`,
    jokerGiven: `Gave back the ${text} joker`,
    jokerTaken: `Took the ${text} joker`,
    rolled: time ? "Won at dice" : "Lost at dice",
    replied: `Answered “${text}” in the quiz, ${time ? "rightly" : "wrongly"}`,
    called: "Asked for advice",
  };
  return `${told[what]}${time ? ` (${signedSpan(time)})` : ""}`;
}

/** What has happened to a team, the newest first. */
export function Log() {
  const { view } = useSteering();
  const nameOf = (id?: string) => {
    const at = view.stations.findIndex((station) => station.id === id);
    return at >= 0 ? `station ${at + 1}` : id ? "a station that is gone" : "the last puzzle";
  };
  return (
    <Section class={styles.card} title="Log">
      {view.log.length === 0 && <p class={styles.quiet}>Nothing has happened yet.</p>}
      <ol>
        {[...view.log].reverse().map((entry) => (
          <li key={entry.number} class={styles.line}>
            <span class={styles.words}>{tell(entry, nameOf(entry.station))}</span>
            <span class={styles.quiet}>
              <bdi>{entry.by ?? "Organiser"}</bdi> · {hour.format(entry.at)}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
