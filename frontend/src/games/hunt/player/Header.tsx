import { Pause, Snowflake, Timer, WifiOff } from "lucide-preact";
import { dial, read, span, useTicking } from "../clock";
import styles from "./Header.module.css";
import { usePlay } from "./play";

/** After this long without an answer, the address may well have changed. */
const longSilence = 180_000;

/** The team, its clock, how far it has come, and whether there is a signal. */
export function Header() {
  const { view, say, visitor } = usePlay();
  const { team, limit, stations } = view;
  useTicking();
  const { left, frozen } = read(team.clock, limit, visitor.now());
  const [Icon, state] =
    team.clock.state === "paused"
      ? [Pause, say.paused]
      : frozen > 0
        ? [Snowflake, `${say.frozen} ${span(frozen)}`]
        : [Timer, left < 0 ? say.overtime : say.timeLeft];
  const latest = visitor.latest.value;
  return (
    <header class={styles.header}>
      <div>
        <b dir="auto">{team.name}</b>
        <small dir="auto">{latest?.me?.name}</small>
      </div>
      <p class={styles.clock} role="timer" data-pressure={left < 0 ? "overtime" : team.pressure}>
        <small>
          <Icon /> {state}
        </small>
        <b>{dial(left)}</b>
      </p>
      <progress aria-label={say.stations} max={stations} value={team.solved} />
      {visitor.trouble.value && (
        <p class={styles.offline} role="status">
          <WifiOff /> {say.noSignal} {visitor.now() - (latest?.now ?? 0) > longSilence && say.stillNoSignal}
        </p>
      )}
    </header>
  );
}
