import type { Cue } from "../../quiz.gen";

/** A sound that would only be drowned by the one that comes with it. */
const drowned: Partial<Record<Cue["sound"], Cue["sound"]>> = { pick: "wager" };

/** The sounds that have come since the last view. An undo, or a jump in a replay, brings none. */
export function freshSounds(before: Cue[], now: Cue[]): Cue["sound"][] {
  const last = before[before.length - 1]?.number ?? 0;
  const fresh = now.filter(({ number }) => number > last);
  const sounds = fresh.map(({ sound }) => sound);
  // A rush of guests is one knock. Any other gap in the numbers is time that this screen did not see.
  if (fresh[0]?.number !== last + 1) return sounds.length > 0 && sounds.every((s) => s === "join") ? ["join"] : [];
  return sounds.filter((sound, at) => sounds.indexOf(sound) === at && drowned[sound] !== (sounds[at + 1] ?? sound));
}
