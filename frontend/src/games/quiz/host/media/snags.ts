import type { Snag } from "../../tv/media/projection";

/** Why something cannot be played, to follow "cannot play this:". */
export const snags: Record<Snag, string> = {
  file: "its browser cannot read it",
  offline: "it cannot reach YouTube",
  gone: "the video has been removed, or is private",
  refused: "YouTube does not allow this video to be played there",
};
