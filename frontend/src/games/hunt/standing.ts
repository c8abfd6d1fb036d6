import type { TeamRow } from "./hunt.gen";

/** Where a team is, in a few words. */
export function whereabouts({ phase, station, arrived, clock }: TeamRow): string {
  if (clock.state === "paused") return "Paused";
  const onTrail = `${arrived ? "At" : "Looking for"} station ${station}`;
  return { briefing: "Not started", trail: onTrail, final: "At the last puzzle", finished: "Finished" }[phase];
}
