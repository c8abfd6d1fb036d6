import type { TVView } from "../../blanks.gen";

export type Moment = "join" | "deal" | "played" | "shuffle" | "turn" | "judge" | "trophy" | "champion" | "mishap";

const entrances: Record<TVView["phase"], Moment | undefined> = {
  lobby: undefined,
  waiting: "mishap",
  choosing: "deal",
  submitting: "deal",
  revealing: "shuffle",
  judging: "judge",
  result: "trophy",
  over: "champion",
};

const done = ({ players }: TVView) => players.filter(({ doing }) => doing === "done").length;

/** What has happened between two views that is worth a sound. Going back, in a replay, is worth none. */
export function momentBetween(before: TVView, now: TVView): Moment | undefined {
  if (now.round < before.round) return undefined;
  if (now.round > before.round && now.mishap) return "mishap";
  if (now.round > before.round || now.phase !== before.phase) {
    return now.recap && !now.recap.standings[0]?.trophies ? "mishap" : entrances[now.phase];
  }
  if ((now.entries?.length ?? 0) > (before.entries?.length ?? 0)) return "turn";
  if (now.hold && !before.hold) return "mishap";
  if (done(now) > done(before)) return "played";
  return now.players.length > before.players.length ? "join" : undefined;
}
