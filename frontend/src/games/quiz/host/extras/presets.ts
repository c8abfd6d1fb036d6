import type { Extra } from "../../extras";
import type { Extras } from "../../quiz.gen";

const all: Extra[] = ["cheatSheet", "callouts", "sandbag", "bait", "rivals", "powerUps"];

interface Preset {
  name: string;
  line: string;
  on: Extra[];
}

export const presets: Preset[] = [
  { name: "Classic", line: "No extras", on: [] },
  { name: "Party", line: "Power Ups and Back a Rival", on: ["rivals", "powerUps"] },
  { name: "Cutthroat", line: "All six, cheating included", on: all },
];

/** A mix of the host's own is none of them. */
export function presetOf(extras: Extras): Preset | undefined {
  return presets.find(({ on }) => all.every((extra) => on.includes(extra) === Boolean(extras[extra])));
}

/** The numbers stay as they are. */
export function withPreset(extras: Extras, name: string): Extras {
  const on = presets.find((preset) => preset.name === name)?.on ?? [];
  return { ...extras, ...Object.fromEntries(all.map((extra) => [extra, on.includes(extra)])) };
}

export function withNextPreset(extras: Extras): Extras {
  const at = presets.findIndex(({ name }) => name === presetOf(extras)?.name);
  return withPreset(extras, presets[(at + 1) % presets.length]?.name ?? "");
}

/** Sandbag and Bait bring Callouts with them, and go when it goes. */
export function withExtra(extras: Extras, extra: Extra, on: boolean): Extras {
  const changed = { ...extras, [extra]: on };
  if (extra === "callouts" && !on) return { ...changed, sandbag: false, bait: false };
  return changed.sandbag || changed.bait ? { ...changed, callouts: true } : changed;
}
