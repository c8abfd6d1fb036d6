import type { TVView } from "../quiz.gen";
import type { Editing } from "./editing";
import { finalRound, headingAt, roundNames } from "./places";

const seats = ["Fox", "Owl", "Cat", "Bear"].map((name, n) => ({
  seat: name,
  name,
  portrait: name.toLowerCase(),
  score: 1600 - 400 * n,
  place: n + 1,
}));

/** A game that has come to the cursor, for the TV's heading and scores. */
export function sampleView(editing: Editing): TVView {
  const { board, cursor } = editing;
  const value = cursor.round === finalRound ? 0 : (editing.value(cursor) ?? 0);
  return {
    phase: cursor.row === 0 ? "intro" : "reading",
    round: roundNames[cursor.round - 1] ?? "",
    currency: board.settings.currency,
    count: seats.length,
    seats,
    leaders: [],
    clue: { category: headingAt(board, cursor).title ?? "", value },
  };
}
