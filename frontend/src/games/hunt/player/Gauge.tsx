import { Flame, Navigation2, Snowflake } from "lucide-preact";
import { bearing, distance, length } from "../geo";
import type { Fix, StationView } from "../hunt.gen";
import { Button } from "./Button";
import styles from "./Gauge.module.css";
import { useHeading } from "./heading";
import { Note } from "./Note";
import { usePlay } from "./play";

/** How near a station is, as far as the players may know. */
export function Gauge({ station: { pin, near }, here, vague }: { station: StationView; here: Fix; vague: boolean }) {
  const { view, say, visitor } = usePlay();
  const { heading, wake } = useHeading();
  const about = vague ? "≈ " : "";

  // Only the server knows where a secret pin is, and its last word would lead a team astray.
  if (!pin && visitor.trouble.value) return <Note>{say.blind}</Note>;
  if (near?.warmth) {
    return (
      <div class={styles.gauge} data-unsure={vague} role="status">
        <span class={styles.sign} data-warmth={near.warmth}>
          {near.warmth > 2 ? <Flame /> : <Snowflake />}
        </span>
        <p>
          <b>{about + say.warmths[near.warmth - 1]}</b> {near.trend && say[near.trend]}
        </p>
      </div>
    );
  }
  const metres = pin ? distance(here, pin) : near?.distance;
  const course = pin && bearing(here, pin);
  // A fix that may be further out than the station is away points nowhere.
  if (metres === undefined || (vague && metres < here.accuracy)) return null;
  return (
    <>
      <div class={styles.gauge} data-unsure={vague}>
        {course !== undefined && (
          // With no compass, it points as on the map.
          <span
            class={styles.sign}
            data-arrow
            style={{ transform: `rotate(${Math.round(course - (heading ?? 0))}deg)` }}
          >
            <Navigation2 fill="currentColor" />
          </span>
        )}
        <p>
          <b>{about + length(metres, view.language)}</b>{" "}
          {course === undefined ? say.toGo : say.bearings[Math.round(course / 45) % 8]}
        </p>
      </div>
      {pin && wake && <Button onClick={wake}>{say.wakeCompass}</Button>}
    </>
  );
}
