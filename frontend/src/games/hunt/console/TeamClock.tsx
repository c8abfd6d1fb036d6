import { dial, read, span, useTicking } from "../clock";
import type { TeamRow } from "../hunt.gen";
import styles from "./console.module.css";
import { useSteering } from "./steering";

/** A team's time. The large one also says how its clock stands. */
export function TeamClock({ team: { clock }, large }: { team: TeamRow; large?: boolean }) {
  const { view, visitor } = useSteering();
  useTicking();
  const { left, used, frozen } = read(clock, view.tv.limit, visitor.now());
  if (!large) return <span class={styles.time}>{dial(left)}</span>;
  const state = { ready: "Not started", running: "Running", paused: "Paused", stopped: "Finished" }[clock.state];
  return (
    <p role="timer">
      <span class={styles.dial} data-overtime={left < 0}>
        {dial(left)}
      </span>{" "}
      {left < 0 ? "overtime" : "left"}
      <span class={styles.quiet}>
        {frozen > 0 ? `Frozen for ${span(frozen)}` : state} · {span(used)} played
      </span>
    </p>
  );
}
