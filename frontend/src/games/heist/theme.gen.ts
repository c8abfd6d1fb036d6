// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {}
/**
 * Face is what a card shows.
 */
export interface Face {
  /**
   * ID is the card's name among programs.
   */
  id: string;
  name: string;
}
/**
 * Limits let the editor stop short of what would be refused.
 */
export interface Limits {
  name: number;
  question: number;
  notice: number;
  passages: number;
}
/**
 * Outline is a theme on the library's page.
 */
export interface Outline {
  question: string;
  notice?: string;
  look?: "" | "circus" | "conspiracy";
  /**
   * Suspects are for its cover.
   */
  suspects: Face[];
  /**
   * Problem says why it cannot be played.
   */
  problem?: string;
}
/**
 * Review is what the editor is told of a theme.
 */
export interface Review {
  problem?: string;
  limits: Limits;
}
/**
 * Theme gives the cards their names, and the map its passages. It is stored as it is written in a file.
 */
export interface Theme {
  name: string;
  /**
   * Question is what the players are to find out.
   */
  question: string;
  /**
   * Notice is shown wherever the theme is.
   */
  notice?: string;
  look?: "" | "circus" | "conspiracy";
  suspects: Face[];
  weapons: Face[];
  rooms: Face[];
  /**
   * Passages are pairs of rooms' ids.
   */
  passages?: [string, string][];
}
