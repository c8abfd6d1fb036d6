import { isolated, listed } from "../../../ui/words";
import type { Guest, TVView } from "../blanks.gen";

const mostNamed = 3;

export function namesOf(guests: Guest[]): string {
  const named = guests.length > mostNamed ? guests.slice(0, mostNamed - 1) : guests;
  return listed(
    named.map(({ name }) => isolated(name)),
    guests.length,
  );
}

/** To open a sentence with. A boss may leave while the result is up. */
export function bossName({ players }: TVView): string {
  return namesOf(players.filter(({ boss }) => boss)) || "The boss";
}

export function whoIsAwaited({ players }: TVView): string | undefined {
  const names = namesOf(players.filter(({ doing, away }) => doing === "thinking" && !away));
  return names ? `Waiting for ${names}.` : undefined;
}
