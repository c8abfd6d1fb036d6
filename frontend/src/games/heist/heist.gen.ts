// Generated from the Go types by build/types. Do not edit.

/**
 * Passage joins two rooms, both ways.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Passage = [number, number];
/**
 * Plan is the floor plan. Only its passages differ from theme to theme.
 */
export type Plan = Passage[];

/**
 * Each command's arguments, by its name.
 */
export interface Commands {
  accuse: Accuse;
  addBot: AddBot;
  assist: Assist;
  endGame: EndGame;
  endTurn: EndTurn;
  jot: Jot;
  move: Move;
  moveOn: MoveOn;
  removeBot: RemoveBot;
  show: Show;
  start: Start;
  suggest: Suggest;
}
/**
 * Accuse names the solution, from any room. A wrong accuser is out, but still shows cards.
 */
export interface Accuse {
  suspect: number;
  weapon: number;
  room: number;
}
/**
 * AddBot gives a free chair to a bot.
 */
export interface AddBot {
  strength: "easy" | "medium" | "hard";
}
/**
 * Assist has the player's notepad mark what follows from what they have seen, or stop.
 */
export interface Assist {
  on: boolean;
}
/**
 * EndGame stops the game with no winner, and shows the solution.
 */
export interface EndGame {}
/**
 * EndTurn passes the turn on.
 */
export interface EndTurn {}
/**
 * Jot marks a box of the player's notepad, or with no mark clears it.
 */
export interface Jot {
  card: number;
  column: number;
  mark?: "yes" | "no" | "maybe";
}
/**
 * Move goes through a door or a passage, once a turn and before any suggestion.
 */
export interface Move {
  room: number;
}
/**
 * MoveOn does now what the clock would do.
 */
export interface MoveOn {}
/**
 * RemoveBot frees a bot's chair.
 */
export interface RemoveBot {
  seat: string;
}
/**
 * Show answers a suggestion. Only the asker sees the card.
 */
export interface Show {
  card: number;
}
/**
 * Start hides the solution, deals the other cards, and begins the first turn.
 */
export interface Start {}
/**
 * Suggest asks the table about three cards, of which the room is the one that the player is in.
 */
export interface Suggest {
  suspect: number;
  weapon: number;
  room: number;
}
/**
 * Column is what is known of one hand, or of the solution. A card is in at most one of its lists.
 */
export interface Column {
  /**
   * Has and Lacks were seen. MustHave and MustLack follow from that.
   */
  has?: number[];
  lacks?: number[];
  mustHave?: number[];
  mustLack?: number[];
  /**
   * Yes, No and Maybe are the player's own marks.
   */
  yes?: number[];
  no?: number[];
  maybe?: number[];
}
/**
 * Entry is something that the whole table saw a player do. Its place in the log is its number, so that a screen which
 * skipped a view misses nothing.
 */
export interface Entry {
  what: "turn" | "moved" | "suggested" | "shown" | "timedOut" | "out";
  seat: string;
  turn?: number;
  room?: number;
  passage?: boolean;
  theory?: Theory;
  /**
   * Passed are those who were asked first, and hold none of the cards.
   */
  passed?: string[];
  other?: string;
  answers?: number;
  byLot?: boolean;
  why?: "wrong" | "idle" | "left";
}
/**
 * Theory says who did it, with what, and where.
 */
export interface Theory {
  suspect: number;
  weapon: number;
  room: number;
}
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
 * Glimpse is a card that one player showed another.
 */
export interface Glimpse {
  /**
   * Entry is the place in the log of the suggestion that it answered.
   */
  entry: number;
  card: number;
}
/**
 * Guest is a player as the others see them.
 */
export interface Guest {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
}
/**
 * HostMoves are the commands that a host may give during play, a pause aside.
 */
export interface HostMoves {
  moveOn?: boolean;
  endGame?: boolean;
}
/**
 * HostView holds no secret, so that the host can play too, and show their screen to anyone.
 */
export interface HostView {
  prompt: string;
  tv: TVView;
  can: HostMoves;
  setup?: Setup;
}
/**
 * TVView is what everyone may know. Every other view holds it.
 */
export interface TVView {
  phase: "lobby" | "acting" | "answering" | "over";
  question: string;
  notice?: string;
  /**
   * Cards are six suspects, six weapons, and nine rooms that lie row by row.
   */
  cards: Face[];
  passages: Plan;
  limits: Limits;
  /**
   * Players are in seat order. After the deal they are those who were dealt in.
   */
  players: PlayerRow[];
  /**
   * Turn counts from 1, and is Active's. The game is waiting for Awaited, who may owe them a card.
   */
  turn?: number;
  active?: string;
  awaited?: string;
  timer?: Timer;
  /**
   * Exits are the rooms that Active can still move to.
   */
  exits?: number[];
  log?: Entry[];
  result?: Result;
}
/**
 * Limits are the rules' figures, for whatever explains them.
 */
export interface Limits {
  minPlayers: number;
  maxPlayers: number;
  turnSeconds: number;
  answerSeconds: number;
  timeOuts: number;
}
/**
 * PlayerRow is a player, as everyone sees them.
 */
export interface PlayerRow {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  bot?: "easy" | "medium" | "hard";
  /**
   * Captain runs the lobby of a room that has no host.
   */
  captain?: boolean;
  away?: boolean;
  /**
   * Cards is how many they hold.
   */
  cards?: number;
  room?: number;
  out?: "wrong" | "idle" | "left";
  /**
   * TimeOuts are those in a row.
   */
  timeOuts?: number;
}
/**
 * Timer is a countdown, in game time.
 */
export interface Timer {
  starts: number;
  ends: number;
}
/**
 * Result is how a game ended, with every secret told.
 */
export interface Result {
  how: "solved" | "lastLeft" | "calledOff" | "wentCold";
  winner?: Guest;
  score?: number;
  solution: Theory;
  /**
   * Players are in seat order.
   */
  players: Outcome[];
}
/**
 * Outcome is one player's game.
 */
export interface Outcome {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  hand: number[];
  turns: number;
  suggestions: number;
  out?: "wrong" | "idle" | "left";
}
/**
 * Setup is for whoever runs the lobby.
 */
export interface Setup {
  addBot?: boolean;
  start?: boolean;
  /**
   * Obstacle says why the game cannot start yet.
   */
  obstacle?: string;
}
/**
 * Notepad has a column for each player in seat order, and then one for the solution.
 */
export interface Notepad {
  columns: Column[];
  /**
   * Assist is set if what follows from the evidence is marked too.
   */
  assist?: boolean;
}
/**
 * PlayerMoves are the commands that a player may give now, a pause aside.
 */
export interface PlayerMoves {
  /**
   * Move has the rooms that they can go to, and Show the cards of which they must show one.
   */
  move?: number[];
  show?: number[];
  suggest?: boolean;
  accuse?: boolean;
  endTurn?: boolean;
}
/**
 * PlayerView is what one player may know.
 */
export interface PlayerView {
  prompt: string;
  tv: TVView;
  /**
   * Seat is theirs, if they are among [TVView.Players].
   */
  seat?: string;
  hand: number[];
  /**
   * Shown are the cards that they have shown or been shown.
   */
  shown?: Glimpse[];
  notepad?: Notepad;
  can: PlayerMoves;
  setup?: Setup;
}
/**
 * Recap looks back on a game. One that is not over has no Result, since it may yet be resumed.
 */
export interface Recap {
  question: string;
  cards: Face[];
  turns: number;
  result?: Result;
}
