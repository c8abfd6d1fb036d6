import type { TeamRow } from "./hunt.gen";

/** Where a team is, in a few words. */
export function whereabouts({ phase, station, arrived }: TeamRow): string {
  const onTrail = `${arrived ? "At" : "Looking for"} station ${station}`;
  return { briefing: "Not started", trail: onTrail, final: "At the last puzzle", finished: "Finished" }[phase];
}
