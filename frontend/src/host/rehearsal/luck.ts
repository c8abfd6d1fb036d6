import type { Luck } from "./acting";

/** Lots from a seed, so that a reload, an undo and a host's phone all find a simulated player of the same mind. */
export function luckOf(seed: string): Luck {
  return (purpose) => {
    let hash = 0;
    for (const char of `${seed} ${purpose}.`) {
      hash = Math.imul(hash ^ char.charCodeAt(0), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0) / 2 ** 32;
  };
}
