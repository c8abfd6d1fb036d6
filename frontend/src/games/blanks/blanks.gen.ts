// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {
  choose: Choose;
  configure: Configure;
  endGame: EndGame;
  moveOn: MoveOn;
  next: Next;
  pick: Pick;
  reveal: Reveal;
  start: Start;
  stopWaiting: StopWaiting;
  submit: Submit;
  swap: Swap;
  vote: Vote;
}
/**
 * Choose asks one of the boss's two questions.
 */
export interface Choose {
  /**
   * Question counts from 0.
   */
  question: number;
}
/**
 * Configure sets the house rules, before the game starts. It passes over extensions that do not go with the variant.
 */
export interface Configure {
  settings: Settings;
}
/**
 * Settings are the house rules of one game.
 */
export interface Settings {
  /**
   * Trophies win the game.
   */
  trophies: number;
  /**
   * Extensions are the ids of those that are shuffled in.
   */
  extensions?: string[];
  /**
   * Vote has everyone play and vote, the boss too.
   */
  vote?: boolean;
  /**
   * WriteIns shuffles in cards on which players write what they like.
   */
  writeIns?: boolean;
  /**
   * Bot plays from the top of the pile.
   */
  bot?: boolean;
  /**
   * WinnerJudges makes a round's winner the next boss.
   */
  winnerJudges?: boolean;
  /**
   * TwoQuestions lets the boss choose.
   */
  twoQuestions?: boolean;
}
/**
 * EndGame stops the game where it is. Whoever has the most trophies wins.
 */
export interface EndGame {}
/**
 * MoveOn does now what the turn's clock would do.
 */
export interface MoveOn {}
/**
 * Next goes on from a round's result.
 */
export interface Next {}
/**
 * Pick names the round's winner.
 */
export interface Pick {
  /**
   * Entry counts from 0, in the order of the reveal.
   */
  entry: number;
}
/**
 * Reveal turns the next entry over. After the last, which needs its moment too, it opens the judging.
 */
export interface Reveal {}
/**
 * Start shuffles the cards, and opens the first round.
 */
export interface Start {}
/**
 * StopWaiting goes on without the phones that have dropped out.
 */
export interface StopWaiting {}
/**
 * Submit plays a card for each blank, in order.
 */
export interface Submit {
  plays: Play[];
}
/**
 * Play is a card in a blank.
 */
export interface Play {
  card: number;
  /**
   * Text is what is written on a write-in.
   */
  text?: string;
}
/**
 * Swap trades the whole hand for different cards, in place of playing.
 */
export interface Swap {}
/**
 * Vote backs another player's entry.
 */
export interface Vote {
  /**
   * Entry counts from 0, in the order of the reveal.
   */
  entry: number;
}
/**
 * Entry is someone's cards, in the order of the blanks.
 */
export interface Entry {
  cards: string[];
  /**
   * Won and Votes are told once the round is decided.
   */
  won?: boolean;
  votes?: number;
}
/**
 * ExtensionOffer is an extension that can be switched on.
 */
export interface ExtensionOffer {
  id: string;
  name: string;
  description?: string;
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
 * HandCard is an answer in a hand. A write-in has no text.
 */
export interface HandCard {
  card: number;
  text: string;
  writeIn?: boolean;
}
/**
 * Hold is a wait for phones that have dropped out.
 */
export interface Hold {
  for: Guest[];
  timer: Timer;
}
/**
 * Timer is a countdown, in game time.
 */
export interface Timer {
  starts: number;
  ends: number;
}
/**
 * HostMoves are the commands that a host may give now, a pause aside.
 */
export interface HostMoves {
  start?: boolean;
  moveOn?: boolean;
  stopWaiting?: boolean;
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
  phase: "lobby" | "waiting" | "choosing" | "submitting" | "revealing" | "judging" | "result" | "over";
  /**
   * Round counts from 1.
   */
  round: number;
  settings: Settings;
  limits: Limits;
  /**
   * Extensions are the names of those in play.
   */
  extensions?: string[];
  /**
   * Players are in the order they joined, with the bot last.
   */
  players: PlayerRow[];
  /**
   * Mishap is why the last round came to nothing, until this one's entries are in.
   */
  mishap?: "bossLeft" | "noEntries";
  question?: Question;
  /**
   * Entries are those of the EntryCount that have been turned over, in that order.
   */
  entries?: Entry[];
  entryCount?: number;
  timer?: Timer;
  hold?: Hold;
  win?: Win;
  recap?: Recap;
}
/**
 * Limits are the rules' figures, for the sheet that explains them.
 */
export interface Limits {
  minPlayers: number;
  maxPlayers: number;
  handSize: number;
  turnSeconds: number;
  holdSeconds: number;
  /**
   * MaxWriteIn is in characters.
   */
  maxWriteIn: number;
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
  trophies: number;
  boss?: boolean;
  bot?: boolean;
  away?: boolean;
  doing?: "thinking" | "done" | "swapped" | "late";
}
/**
 * Question is a sentence to fill in.
 */
export interface Question {
  /**
   * Pieces are the words around its blanks: one more than there are of those.
   */
  pieces: string[];
  /**
   * Takes is how many cards answer it. Those that have no blank follow the sentence.
   */
  takes: number;
}
/**
 * Win is a round's winning sentence.
 */
export interface Win {
  round: number;
  question: Question;
  cards: string[];
  winner: Guest;
  byLot?: boolean;
  /**
   * Left is set if its author had left, and so took no trophy.
   */
  left?: boolean;
}
/**
 * Recap looks back on a game.
 */
export interface Recap {
  /**
   * Standings have the best first. If nobody has a trophy, nobody has won.
   */
  standings: Standing[];
  wins: Win[];
}
/**
 * Standing is a player's place.
 */
export interface Standing {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  /**
   * Place counts from 1, and is shared in a tie.
   */
  place: number;
  trophies: number;
}
/**
 * Setup is what the host chooses from, and what comes of the choices so far.
 */
export interface Setup {
  /**
   * Targets are the numbers of trophies that a game can be played to.
   */
  targets: number[];
  /**
   * Extensions are those that go with the variant.
   */
  extensions?: ExtensionOffer[];
  /**
   * Questions and Answers count the cards that would be in play.
   */
  questions: number;
  answers: number;
  limited?: boolean;
  /**
   * Obstacle says why the game cannot start yet.
   */
  obstacle?: string;
}
/**
 * PlayerMoves are the commands that a player may give now, a pause aside.
 */
export interface PlayerMoves {
  choose?: boolean;
  submit?: boolean;
  swap?: boolean;
  reveal?: boolean;
  pick?: boolean;
  vote?: boolean;
  next?: boolean;
}
/**
 * PlayerView is what one phone may know.
 */
export interface PlayerView {
  prompt: string;
  tv: TVView;
  hand: HandCard[];
  can: PlayerMoves;
  /**
   * Questions are the two that the boss chooses from.
   */
  questions?: Question[];
  /**
   * Played are this player's cards in this round, and Own their place among the entries once they are turned over.
   */
  played?: string[];
  own?: number;
  /**
   * Voted is the entry that this player voted for.
   */
  voted?: number;
}
