import type { Band } from "../../../../sound/band";
import type { Loop } from "../../../../sound/loop";
import type { Cue } from "../../quiz.gen";

/** All that one look sounds like. */
export interface Soundtrack extends Record<Cue["sound"] | "tick", (band: Band) => unknown> {
  /** Runs while everyone writes an answer. */
  think: Loop;
}
