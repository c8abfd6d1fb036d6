import type { ComponentType } from "preact";
import type { View } from "../connection/protocol.gen";
import type { Draft } from "../host/editor/draft";
import type { Act } from "../host/rehearsal/acting";

/** A game's screen for one of the three pages. `room.game` is that game's view for this page. */
export type GameScreen = ComponentType<{ room: View }>;

/** The host's corrections of how a file was read. The game gives them their meaning. */
export type Choices = Record<string, string>;

export interface PreviewProps {
  preview: unknown;
  /** What it will be stored as. */
  name: string;
  /** Why the file is refused as it is now read. */
  problem?: string;
  /** Includes those that the preview has not caught up with yet. */
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** What a game that is played in a room adds to the host's page. */
export interface HostParts {
  /** Runs the game, from its lobby to its end. */
  Panel: GameScreen;
  /** The same game on the host's own screen turned into the TV: it shows only what the room may see. */
  Stage: GameScreen;
  /** Set if the panel shows no secret, so that anyone may see it and the host may play. */
  candid?: boolean;
  /** A saved game in figures. */
  Recap: ComponentType<{ recap: unknown }>;
  /** Plays for a simulated player, in a rehearsal. */
  act: Act;
}

/** What any game adds to the library. Outlines and previews are in the game's own shapes. */
export interface ShelfParts {
  Cover: ComponentType<{ outline: unknown }>;
  /** Says whether it is ready to play. */
  CoverStatus: ComponentType<{ outline: unknown }>;
  describe(outline: unknown): string;
  editor(): Promise<EditorParts>;
  Preview: ComponentType<PreviewProps>;
  describePreview(preview: unknown): string;
}

export interface EditorParts {
  Editor: ComponentType<{ draft: Draft }>;
  /** The button for the document's settings, in the bar above the editor. */
  HouseRules?: ComponentType<{ draft: Draft }>;
}

export interface Game {
  tv(): Promise<{ Screen: GameScreen }>;
  /** A screen that `showsPause` is not hidden during one. */
  player(): Promise<{ Screen: GameScreen; showsPause?: boolean }>;
  host(): Promise<HostParts>;
}

/** The games that are played in a room, by the server's name for each. A part is fetched when a page first needs it. */
export const games: Record<string, Game> = {
  quiz: {
    player: () => import("./quiz/player"),
    tv: () => import("./quiz/tv"),
    host: () => import("./quiz/host"),
  },
  blanks: {
    player: () => import("./blanks/player"),
    tv: () => import("./blanks/tv"),
    host: () => import("./blanks/host"),
  },
  heist: {
    player: () => import("./heist/player"),
    tv: () => import("./heist/tv"),
    host: () => import("./heist/host"),
  },
};
