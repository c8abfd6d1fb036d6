import type { ComponentType } from "preact";
import type { View } from "../connection/protocol.gen";

/** A game's screen for one of the three pages. `room.game` is that game's view for this page. */
export type GameScreen = ComponentType<{ room: View }>;

/** What a game adds to the host's page. Outlines and previews are in the game's own shapes. */
export interface HostParts {
  /** Runs the game, from its lobby to its end. */
  Panel: GameScreen;
  /** The same game on the host's own screen turned into the TV: it shows only what the room may see. */
  Stage: GameScreen;
  Cover: ComponentType<{ outline: unknown }>;
  describe(outline: unknown): string;
  Preview: ComponentType<{ preview: unknown }>;
  describePreview(preview: unknown): string;
}

interface Game {
  player(): Promise<{ Screen: GameScreen }>;
  tv(): Promise<{ Screen: GameScreen }>;
  host(): Promise<HostParts>;
}

/** Every game, by the kind that the server calls it. Each part is fetched when a page first needs it. */
export const games: Record<string, Game> = {
  quiz: {
    player: () => import("./quiz/player"),
    tv: () => import("./quiz/tv"),
    host: () => import("./quiz/host"),
  },
};
