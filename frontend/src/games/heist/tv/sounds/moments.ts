import type { Entry, TVView } from "../../heist.gen";

/** What the log can tell of. When one view brings several, the first of these is heard. */
const byImportance = ["wrong", "unanswered", "mishap", "suggestion", "shown", "passage", "steps", "turn"] as const;

export type Moment = (typeof byImportance)[number] | "join" | "win";

function momentOf({ what, passage, other, why }: Entry): Moment {
  switch (what) {
    case "moved":
      return passage ? "passage" : "steps";
    case "suggested":
      return other ? "suggestion" : "unanswered";
    case "timedOut":
    case "out":
      return why === "wrong" ? "wrong" : "mishap";
    default:
      return what;
  }
}

/** What has happened between two views that is worth a sound. Going back, in a replay, is worth none. */
export function momentBetween(before: TVView, now: TVView): Moment | undefined {
  if (now.result && !before.result) return now.result.winner ? "win" : "mishap";
  if (now.phase === "lobby" && before.phase === "lobby" && now.players.length > before.players.length) return "join";
  const fresh = (now.log ?? []).slice(before.log?.length ?? 0).map(momentOf);
  return byImportance.find((moment) => fresh.includes(moment));
}
