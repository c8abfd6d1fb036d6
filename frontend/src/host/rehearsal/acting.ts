import type { View } from "../../connection/protocol.gen";

/** A number from 0 up to 1, always the same for one purpose. */
export type Luck = (purpose: string) => number;

/** What sets one simulated player apart from the others. */
export interface Character {
  /** From 0 to 1. */
  skill: number;
  luck: Luck;
}

/** What a simulated player means to do next. */
export interface Move {
  /** The prompt that it answers. A move is made once, and given up if the prompt passes first. */
  prompt: string;
  /** Tells apart moves that answer one prompt, one after another. */
  step?: string;
  /** Milliseconds to wait, from now or from a game time that is yet to come. */
  after: number;
  from?: number;
  action: "press" | { name: string; args: object };
}

/** How a game's simulated players act. They see their own view, and may look at the host's for the answers. */
export type Act = (own: View, host: View, character: Character) => Move | undefined;
