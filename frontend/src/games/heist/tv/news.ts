import type { Entry, TVView } from "../heist.gen";

/** An entry of the log that is worth a picture. */
export interface News {
  /** Its place in the log. */
  number: number;
  entry: Entry;
  /** The card shown for it, if it is a suggestion that has been answered. */
  answer?: Entry;
  /** Whether it happened in the turn that is being played. */
  thisTurn: boolean;
}

function lastIndex(log: Entry[], wanted: (entry: Entry) => boolean): number {
  return log.map(wanted).lastIndexOf(true);
}

/** The latest entry of some sort. */
export function latest({ log = [] }: TVView, wanted: (entry: Entry) => boolean): News | undefined {
  const number = lastIndex(log, wanted);
  const entry = log[number];
  const answer = log.find(({ what, answers }) => what === "shown" && answers === number);
  return entry && { number, entry, answer, thisTurn: number > lastIndex(log, ({ what }) => what === "turn") };
}

/** The latest suggestion or wrong accusation. It stays up until the next, as players are still making notes of it. */
export const latestTheory = (view: TVView) => latest(view, ({ theory }) => theory !== undefined);

/** A time-out or a departure, until somebody makes a move. */
export function mishapOf(view: TVView): Entry | undefined {
  const entry = latest(view, ({ what, byLot }) => what !== "turn" && !byLot)?.entry;
  return entry?.what === "timedOut" || (entry?.what === "out" && !entry.theory) ? entry : undefined;
}
