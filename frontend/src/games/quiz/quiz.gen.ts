// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {
  addTime: AddTime;
  adjust: Adjust;
  answer: Answer;
  award: Award;
  back: Back;
  bait: Bait;
  breakTie: BreakTie;
  callOut: CallOut;
  configure: Configure;
  convict: Convict;
  dealTeams: DealTeams;
  disband: Disband;
  dismiss: Dismiss;
  endGame: EndGame;
  endRound: EndRound;
  foundTeam: FoundTeam;
  giveFloor: GiveFloor;
  hideAnswer: HideAnswer;
  joinTeam: JoinTeam;
  judge: Judge;
  judgeRest: JudgeRest;
  media: RunMedia;
  next: Next;
  openBuzzers: OpenBuzzers;
  peek: Peek;
  pick: Pick;
  playCard: PlayCard;
  putBack: PutBack;
  renameTeam: RenameTeam;
  reveal: Reveal;
  rule: Rule;
  sandbag: Sandbag;
  setLineup: SetLineup;
  setPicker: SetPicker;
  showSecrets: ShowSecrets;
  takeDibs: TakeDibs;
  takePen: TakePen;
  testBuzzers: TestBuzzers;
  wager: Wager;
}
/**
 * AddTime puts five more seconds on the clock.
 */
export interface AddTime {}
/**
 * Adjust changes a score by hand.
 */
export interface Adjust {
  seat: string;
  amount: number;
}
/**
 * Answer locks in a typed answer. The host names the seat that it is for, and may do so until the reveal.
 */
export interface Answer {
  seat?: string;
  text: string;
}
/**
 * Award rules on any contestant, in a game without phones. It goes on after the answer is up, so that several can
 * win a clue which they answered on paper.
 */
export interface Award {
  seat: string;
  right: boolean;
}
/**
 * Back stakes points on another contestant's round. An amount of 0 takes the bet back.
 */
export interface Back {
  seat?: string;
  amount: number;
}
/**
 * Bait marks a clue on which a false call pays double. It can be moved until that clue is picked.
 */
export interface Bait {
  slot: Slot;
}
/**
 * Slot is a clue's place on the board, counted from 0.
 */
export interface Slot {
  round: number;
  column: number;
  row: number;
}
/**
 * BreakTie settles a tie for first with one more buzz, which changes no score.
 */
export interface BreakTie {
  slot?: Slot;
}
/**
 * CallOut accuses someone who was ruled on the last clue of cheating or of missing on purpose.
 */
export interface CallOut {
  seat: string;
  slot: Slot;
}
/**
 * Configure changes the settings of this game. A clock that is running keeps its time.
 */
export interface Configure {
  settings: Settings;
}
/**
 * Settings belong to a board, and can be changed for one game. A clock of 0 seconds is switched off.
 */
export interface Settings {
  buzzerMode: "" | "default" | "automatic" | "manual";
  buzzSeconds: number;
  answerSeconds: number;
  finalSeconds: number;
  /**
   * LockoutMillis is how long an early press locks a buzzer.
   */
  lockoutMillis: number;
  /**
   * StrictBuzzer trusts a phone's clock less: better against forgers, worse for slow Wi-Fi.
   */
  strictBuzzer: boolean;
  /**
   * Penalties take a clue's value for a wrong answer. A wager is lost either way.
   */
  penalties: boolean;
  /**
   * PlayersPick lets the picker choose the clue on their phone.
   */
  playersPick: boolean;
  /**
   * TVRules caps a Final wager at the score, and leaves out those at 0 or less.
   */
  tvRules: boolean;
  currency: string;
  look?: "" | "circus" | "conspiracy";
  /**
   * RevealSeconds is how long a blur or a zoom takes, unless its clue says. 0 is the usual time.
   */
  revealSeconds?: number;
  /**
   * ClueOnPhones shows the words of a clue on the phones too.
   */
  clueOnPhones?: boolean;
  /**
   * NoPhones plays without buzzers: the host awards each clue by hand.
   */
  noPhones?: boolean;
  /**
   * BallparkSeconds and TypingSeconds are the time for a Ballpark clue, and for one that everyone answers.
   */
  ballparkSeconds: number;
  typingSeconds: number;
  /**
   * EveryoneAnswers has all type their answers to a round's clues, in place of a race.
   *
   * @minItems 3
   * @maxItems 3
   */
  everyoneAnswers?: [boolean, boolean, boolean];
  extras: Extras;
}
/**
 * Extras are the rules beyond the buzzer.
 */
export interface Extras {
  cheatSheet?: boolean;
  callouts?: boolean;
  /**
   * Sandbag and Bait need Callouts.
   */
  sandbag?: boolean;
  bait?: boolean;
  rivals?: boolean;
  powerUps?: boolean;
  /**
   * Peeks are the clues on a cheat sheet, and Calls the false calls that a contestant may make, each round.
   */
  peeks: number;
  calls: number;
  /**
   * CallSeconds is the least time that is left for calls after a clue.
   */
  callSeconds: number;
  /**
   * Hand is the most cards that a contestant holds.
   */
  hand: number;
}
/**
 * Convict upholds the call at hand on the host's word, for cheating that the server cannot know of.
 */
export interface Convict {}
/**
 * DealTeams shuffles everyone into that many new teams.
 */
export interface DealTeams {
  count: number;
}
/**
 * Disband removes a team and its score. Its players stay in the room, on no team.
 */
export interface Disband {
  team: string;
}
/**
 * Dismiss sets a buzz aside at no cost, and opens the buzzers again.
 */
export interface Dismiss {}
/**
 * EndGame goes straight to the podium, with the scores as they stand.
 */
export interface EndGame {}
/**
 * EndRound leaves the rest of the round's clues unplayed.
 */
export interface EndRound {}
/**
 * FoundTeam starts a team. A player who does so is its first member.
 */
export interface FoundTeam {
  name: string;
}
/**
 * GiveFloor hands the answer to someone, whether or not they buzzed. On a wager clue it names who wagers.
 */
export interface GiveFloor {
  seat: string;
}
/**
 * HideAnswer keeps a player's typed answer, and all that equal it, off the TV; or lets them on again.
 */
export interface HideAnswer {
  seat: string;
  hidden: boolean;
}
/**
 * JoinTeam puts a player on a team, or with no Team, on none. The host names the player's Seat. Once the game has
 * started, a player's own is only a request, which the host grants by sending the same.
 */
export interface JoinTeam {
  seat?: string;
  team?: string;
}
/**
 * Judge rules on a player's typed answer, and on all that equal it.
 */
export interface Judge {
  seat: string;
  right: boolean;
}
/**
 * JudgeRest rules on every answer that has no ruling yet: a likely match is right, and any other wrong.
 */
export interface JudgeRest {}
/**
 * RunMedia pauses, resumes, replays or skips the media on the TV.
 */
export interface RunMedia {
  do: "pause" | "play" | "replay" | "skip";
}
/**
 * Next takes the game one step along its usual course. The host's view says what that step is.
 */
export interface Next {}
/**
 * OpenBuzzers opens the buzzers, or opens them again after the time ran out.
 */
export interface OpenBuzzers {}
/**
 * Peek asks for the answer to the clue at hand, which must be on the sender's cheat sheet.
 */
export interface Peek {
  slot: Slot;
}
/**
 * Pick brings up a clue. The host may always pick; a setting lets the picker do it.
 */
export interface Pick {
  slot: Slot;
}
/**
 * PlayCard puts a card in force for the next ordinary clue. A Freeze names its target.
 */
export interface PlayCard {
  card: "doubleDown" | "shield" | "secondChance" | "firstDibs" | "freeze" | "hijack";
  target?: string;
}
/**
 * PutBack returns a clue of this round to the board, as if it had never been played: what it won or cost is
 * given back.
 */
export interface PutBack {
  slot: Slot;
}
/**
 * RenameTeam changes a team's name.
 */
export interface RenameTeam {
  team: string;
  name: string;
}
/**
 * Reveal shows the room the answer. While someone has the floor they can still be ruled on; a second Reveal gives
 * the clue up without a ruling.
 */
export interface Reveal {
  /**
   * Part is the one to show of a two-part clue, while someone answers and both are open.
   */
  part?: number;
}
/**
 * Rule says whether the answer is right: that of whoever has the floor, or in the Final, the spotlight.
 */
export interface Rule {
  right: boolean;
  /**
   * Part is the one of a two-part clue that was answered, 0 or 1. One that is already won stands for the other.
   */
  part?: number;
}
/**
 * Sandbag arms a miss on purpose, or thinks better of it.
 */
export interface Sandbag {
  armed: boolean;
}
/**
 * SetLineup says how the game is played. Once it has started, only the size of the teams can change.
 */
export interface SetLineup {
  teams?: "" | "chosen" | "dealt" | "tables";
  /**
   * Size is the most players in a team. 0 is no limit.
   */
  size?: number;
}
/**
 * SetPicker gives the next pick to someone.
 */
export interface SetPicker {
  seat: string;
}
/**
 * ShowSecrets lets the hosts see every contestant's secrets, or stops that.
 */
export interface ShowSecrets {
  on: boolean;
}
/**
 * TakeDibs answers first, or lets the race begin. The host may say so for the player.
 */
export interface TakeDibs {
  take: boolean;
}
/**
 * TakePen makes a player the one who types for their team.
 */
export interface TakePen {}
/**
 * TestBuzzers starts or ends a test of the buzzers, in the lobby. It is a race like any other, with nothing to win.
 */
export interface TestBuzzers {
  on: boolean;
}
/**
 * Wager stakes points: one amount, or one for each half of a Split Final. The host names the seat that it is for.
 */
export interface Wager {
  seat?: string;
  amounts: number[];
}
/**
 * AnswerGroup is those who wrote the same thing.
 */
export interface AnswerGroup {
  text: string;
  guests: Guest[];
  likely?: boolean;
  verdict: "unjudged" | "right" | "wrong";
  hidden?: boolean;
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
 * Bet is a stake on a rival.
 */
export interface Bet {
  rival: string;
  amount: number;
}
/**
 * Betting is the terms of a bet: up to High, and it Pays so many times over if the rival is among the round's Top.
 */
export interface Betting {
  high: number;
  pays: number;
  top: number;
}
/**
 * Board is a whole quiz. Every slot exists; one that nobody wrote is empty, and is skipped in play.
 */
export interface Board {
  name: string;
  /**
   * @minItems 3
   * @maxItems 3
   */
  rounds: [Round, Round, Round];
  /**
   * ThirdRound plays the third round. Without it, whatever that round holds is kept but not played.
   */
  thirdRound?: boolean;
  /**
   * Celebrity starts the values at 100 and doubles them each round. It counts only with a third round.
   */
  celebrity?: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  finals: [Final, Final];
  /**
   * SplitFinal plays both Finals on one wager. Without it only the first is played.
   */
  splitFinal?: boolean;
  settings: Settings;
}
/**
 * Round is one grid.
 */
export interface Round {
  /**
   * @minItems 6
   * @maxItems 6
   */
  categories: [Category, Category, Category, Category, Category, Category];
}
/**
 * Category is one column of a round.
 */
export interface Category {
  title?: string;
  description?: string;
  buzzerMode?: "" | "default" | "automatic" | "manual";
  twoPart?: boolean;
  /**
   * @minItems 5
   * @maxItems 5
   */
  clues: [Clue, Clue, Clue, Clue, Clue];
}
/**
 * Clue is one tile of the board.
 */
export interface Clue {
  question?: Side;
  answer?: Side;
  /**
   * CustomValue replaces the value that the clue's row would give it.
   */
  customValue?: number;
  wager?: boolean;
  buzzerMode?: "" | "default" | "automatic" | "manual";
  reveal?: "" | "blur" | "zoom";
  /**
   * RevealSeconds is 0 for the board's own reveal time.
   */
  revealSeconds?: number;
  focus?: Focus;
  /**
   * Ballpark is the target of a closest-number clue.
   */
  ballpark?: number;
  /**
   * Everyone has all type an answer, in place of a race.
   */
  everyone?: boolean;
  /**
   * Parts are the two answers of a clue in a two-part category.
   *
   * @minItems 2
   * @maxItems 2
   */
  parts?: [Part, Part];
}
/**
 * Side is the question or the answer of a clue.
 */
export interface Side {
  medium?: "" | "image" | "audio" | "video";
  /**
   * Text is the wording of a text side.
   */
  text?: string;
  /**
   * Media is the SHA-256 of the side's file in the library.
   */
  media?: string;
  /**
   * Link is a YouTube address, or where a file that the library lacks was said to be.
   */
  link?: string;
  topCaption?: string;
  bottomCaption?: string;
  audioOnly?: boolean;
  /**
   * Start and End are the part of a sound's or a video's file that is played, in seconds. An End of 0 is its own.
   */
  start?: number;
  end?: number;
  rebus?: Rebus;
}
/**
 * Rebus is a row of tiles to be read aloud. Its editor draws them into the side's picture, which is all that is played.
 */
export interface Rebus {
  tiles: RebusTile[];
}
/**
 * RebusTile is a few letters, an emoji or a sign, or else a picture in the library.
 */
export interface RebusTile {
  text?: string;
  media?: string;
}
/**
 * Focus is a point of a picture, from 0 (left, top) to 1.
 */
export interface Focus {
  x: number;
  y: number;
}
/**
 * Part is one half of a two-part answer.
 */
export interface Part {
  label?: string;
  text?: string;
}
/**
 * Final is the one clue that everybody wagers on.
 */
export interface Final {
  title?: string;
  description?: string;
  buzzerMode?: "" | "default" | "automatic" | "manual";
  clue?: Clue;
}
/**
 * BoardPreview is one board.
 */
export interface BoardPreview {
  counts: Counts;
  rounds?: PreviewRound[];
  finals?: PreviewClue[];
}
/**
 * Counts sums up what a game of a board would play.
 */
export interface Counts {
  rounds: number;
  categories: number;
  /**
   * Clues does not include the Finals.
   */
  clues: number;
  finals: number;
  wagers: number;
  /**
   * Media is how many of the MediaWanted have their file.
   */
  media: number;
  /**
   * MediaWanted is how many questions and answers are played from a file, present or not.
   */
  mediaWanted: number;
}
/**
 * PreviewRound is a round that has clues.
 */
export interface PreviewRound {
  /**
   * Round counts from 0.
   */
  round: number;
  clues: PreviewClue[];
}
/**
 * PreviewClue is a clue in words. A Final has no Slot.
 */
export interface PreviewClue {
  slot?: Slot;
  category: string;
  value: number;
  wager?: boolean;
  question: string;
  answer: string;
}
/**
 * Buzz is a place in the buzz order.
 */
export interface Buzz {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  /**
   * By is the player who pressed for a team.
   */
  by?: string;
  /**
   * After is the time since the buzzers opened, and Behind the time since the winner pressed.
   */
  after: number;
  behind: number;
  suspect?: boolean;
}
/**
 * BuzzerView is a live buzzer.
 */
export interface BuzzerView {
  /**
   * Lockout is the price of an early press.
   */
  lockout: number;
}
/**
 * CallVerdict is the truth, and what it won or cost each party.
 */
export interface CallVerdict {
  kind:
    | "caughtCheat"
    | "caughtSandbag"
    | "falseCall"
    | "tookBait"
    | "gotAway"
    | "sandbagPaid"
    | "betWon"
    | "betLost"
    | "betVoid";
  caller: number;
  accused: number;
}
/**
 * Callout is the call at hand.
 */
export interface Callout {
  caller: Standing;
  accused: Standing;
  /**
   * Clue is a tile's name. Right is how the accused was ruled on it.
   */
  clue: string;
  right?: boolean;
  verdict?: CallVerdict;
}
/**
 * Standing is a contestant's score and place. Equal scores share a place.
 */
export interface Standing {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
}
/**
 * Can is what the host may do now.
 */
export interface Can {
  next?: NextStep;
  rule?: Stakes;
  pick?: boolean;
  setPicker?: boolean;
  openBuzzers?: boolean;
  dismiss?: boolean;
  reveal?: boolean;
  addTime?: boolean;
  judge?: boolean;
  endRound?: boolean;
  endGame?: boolean;
  testBuzzers?: boolean;
  breakTie?: boolean;
  media?: ("pause" | "play" | "replay" | "skip")[];
  award?: Stakes;
  /**
   * Parts are those of a two-part clue that can be ruled on, while there is a choice.
   */
  parts?: PartStakes[];
  convict?: boolean;
  takeDibs?: boolean;
}
/**
 * NextStep describes what [Next] would do.
 */
export interface NextStep {
  label: string;
  /**
   * Warning is set when the step goes on without someone, and is worth a second thought.
   */
  warning?: string;
}
/**
 * Stakes are what a ruling would win and cost. In the Final they are secret, and absent.
 */
export interface Stakes {
  gain?: number;
  loss?: number;
}
/**
 * PartStakes are those of one part.
 */
export interface PartStakes {
  gain?: number;
  loss?: number;
  part: number;
}
/**
 * Card is both sides of a clue.
 */
export interface Card {
  question: Face;
  answer: Face;
  parts?: PartView[];
  target?: Figure;
}
/**
 * Face is a question or an answer, ready to show.
 */
export interface Face {
  medium?: "" | "image" | "audio" | "video";
  text?: string;
  /**
   * URL is absent for media whose file Parlor does not hold, and for a video that has an id on YouTube.
   */
  url?: string;
  youTube?: string;
  reveal?: "" | "blur" | "zoom";
  focus?: Focus;
  topCaption?: string;
  bottomCaption?: string;
  audioOnly?: boolean;
  /**
   * Start and End are the part of a recording that is played, in seconds. An End of 0 is its own.
   */
  start?: number;
  end?: number;
  /**
   * Link is where the board says that such a file is. Only the host is told, since a file's name gives it away.
   */
  link?: string;
}
/**
 * PartView is one half of a two-part clue.
 */
export interface PartView {
  label?: string;
  /**
   * Text is absent from the TV until the part is won, or the answer is up.
   */
  text?: string;
  value: number;
  winner?: Guest;
}
/**
 * Figure is a number, and how to write it.
 */
export interface Figure {
  value: number;
  text: string;
}
/**
 * Chapter is a round of the story. It Ends at that index of every trail's scores.
 */
export interface Chapter {
  name: string;
  ends: number;
}
/**
 * CloseRace is a race that was only just won.
 */
export interface CloseRace {
  clue: string;
  winner: Guest;
  runnerUp: Guest;
  margin: number;
}
/**
 * ClueHeading is the clue at hand, without its words.
 */
export interface ClueHeading {
  slot?: Slot;
  category: string;
  /**
   * Value is the tile's, or the wager once it is placed. A tiebreak has none.
   */
  value: number;
  kind?: "" | "ballpark" | "everyone" | "twoPart";
  wager?: boolean;
  /**
   * Test is set for a test of the buzzers, which has no Slot either.
   */
  test?: boolean;
  floor?: Guest;
  /**
   * Opens is the game time at which the buzzers open, while they race.
   */
  opens?: number;
}
/**
 * ClueView is the clue at hand.
 */
export interface ClueView {
  slot?: Slot;
  category: string;
  /**
   * Value is the tile's, or the wager once it is placed. A tiebreak has none.
   */
  value: number;
  kind?: "" | "ballpark" | "everyone" | "twoPart";
  wager?: boolean;
  /**
   * Test is set for a test of the buzzers, which has no Slot either.
   */
  test?: boolean;
  floor?: Guest;
  /**
   * Opens is the game time at which the buzzers open, while they race.
   */
  opens?: number;
  question?: Face;
  answer?: Face;
  /**
   * Order is the first few of the last race, while someone answers.
   */
  order?: Buzz[];
  /**
   * Rulings are only the first few of a clue that was typed, winners first.
   */
  rulings?: Ruling[];
  parts?: PartView[];
  /**
   * PartsOnly is set if the Answer only repeats the Parts.
   */
  partsOnly?: boolean;
  typed?: TypedView;
}
/**
 * Ruling is what an answer won or cost.
 */
export interface Ruling {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  right: boolean;
  amount: number;
}
/**
 * TypedView is a clue that everyone types an answer to.
 */
export interface TypedView {
  /**
   * Done of the Writers have locked theirs in.
   */
  writers: number;
  done: number;
  /**
   * Guesses are a Ballpark's, from the lowest up, once the typing is over. In a crowd they are a spread of them.
   */
  guesses?: Guess[];
  target?: Figure;
  answers?: ShownAnswer[];
  winners?: number;
}
/**
 * Guess is a number on the line.
 */
export interface Guess {
  value: number;
  text: string;
  guests: Guest[];
  count: number;
  won?: boolean;
}
/**
 * ShownAnswer is a typed answer that the room may see.
 */
export interface ShownAnswer {
  guests: Guest[];
  count: number;
  text: string;
  right?: boolean;
}
/**
 * Column is a category on the board. Rows that have no clue have no tile.
 */
export interface Column {
  title: string;
  description?: string;
  tiles: Tile[];
}
/**
 * Tile is a clue on the board.
 */
export interface Tile {
  slot: Slot;
  value: number;
  played?: boolean;
  winner?: Guest;
}
/**
 * Confession is a contestant's secrets, for the host.
 */
export interface Confession {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  sheet?: SheetClue[];
  /**
   * Sandbag is absent if the round has none. Payout is what a paying one will bring.
   */
  sandbag?: "ready" | "armed" | "paying" | "spent";
  payout?: number;
  bait?: SpareClue;
  bet?: Bet;
  hand?: ("doubleDown" | "shield" | "secondChance" | "firstDibs" | "freeze" | "hijack")[];
}
/**
 * SheetClue is a clue on a cheat sheet.
 */
export interface SheetClue {
  slot: Slot;
  name: string;
  played?: boolean;
  peeked?: boolean;
  /**
   * Up is set while it can be peeked at. Answer is then there too, once it has been.
   */
  up?: boolean;
  answer?: Face;
}
/**
 * SpareClue is a clue by its name.
 */
export interface SpareClue {
  slot: Slot;
  name: string;
}
/**
 * ContestantView is a contestant, and what the host may do for them.
 */
export interface ContestantView {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
  /**
   * Out is set for someone who cannot answer the clue at hand, or does not play the Final.
   */
  out?: boolean;
  /**
   * Done is set once their Final wager or typed answer is in.
   */
  done?: boolean;
  /**
   * Pressed is their time in the last race.
   */
  pressed?: number;
  giveFloor?: boolean;
  wager?: WagerRange;
  answer?: boolean;
  award?: boolean;
}
/**
 * WagerRange bounds a wager: in a Split Final, the sum of its amounts.
 */
export interface WagerRange {
  low: number;
  high: number;
}
/**
 * Cue is a sound, numbered so that a TV plays it once. Only what the room sees has one.
 */
export interface Cue {
  number: number;
  sound:
    | "join"
    | "round"
    | "pick"
    | "wager"
    | "buzz"
    | "right"
    | "wrong"
    | "timeUp"
    | "standings"
    | "final"
    | "lockIn"
    | "spotlight"
    | "podium"
    | "callout"
    | "caught"
    | "cleared"
    | "card";
}
/**
 * Deed is something that has come to light.
 */
export interface Deed {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  kind:
    | "caughtCheat"
    | "caughtSandbag"
    | "falseCall"
    | "tookBait"
    | "gotAway"
    | "sandbagPaid"
    | "betWon"
    | "betLost"
    | "betVoid";
  /**
   * Did follows the name: "backed Bo, and won".
   */
  did: string;
  amount: number;
}
/**
 * Drawer is a contestant's secrets, and what they may do with the extras now.
 */
export interface Drawer {
  sheet?: SheetClue[];
  /**
   * Sandbag is absent if the round has none. Payout is what a paying one will bring.
   */
  sandbag?: "ready" | "armed" | "paying" | "spent";
  payout?: number;
  bait?: SpareClue;
  bet?: Bet;
  hand?: ("doubleDown" | "shield" | "secondChance" | "firstDibs" | "freeze" | "hijack")[];
  maySandbag?: boolean;
  /**
   * MayBait is set while the board is up. BaitGrid is then there, unless the view has a grid to pick from.
   */
  mayBait?: boolean;
  baitGrid?: PickColumn[];
  betting?: Betting;
  /**
   * MayPlay is set between clues, until they have played a card. Played is that one, up to the end of its clue.
   */
  mayPlay?: boolean;
  played?: Play;
  frozen?: boolean;
  /**
   * Rivals are who can be backed or frozen. With MoreRivals, a draft searches them by name.
   */
  rivals?: Guest[];
  moreRivals?: boolean;
  /**
   * Calls are those that are left this round. Suspects are who can be called out now, on the Last clue.
   */
  calls?: number;
  suspects?: Suspect[];
  last?: SpareClue;
}
/**
 * PickColumn is a category on the picker's phone, in a third of the bytes of a [Column].
 */
export interface PickColumn {
  title: string;
  round: number;
  column: number;
  /**
   * Values are by row, with 0 where there is no clue. Played lists rows.
   */
  values: number[];
  played?: number[];
}
/**
 * Play is a card that has been played.
 */
export interface Play {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  card: "doubleDown" | "shield" | "secondChance" | "firstDibs" | "freeze" | "hijack";
  /**
   * Target is the name of who is frozen.
   */
  target?: string;
}
/**
 * Suspect is someone who was ruled on. A true call wins Gain; a false one costs Loss, or OnBait that.
 */
export interface Suspect {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  right?: boolean;
  gain: number;
  loss: number;
  onBait?: number;
}
/**
 * ExtrasView is what the whole room knows of the extras.
 */
export interface ExtrasView {
  on: Extras;
  /**
   * Briefing is set while they are explained, before the round's categories. Bets is set while those are taken.
   */
  briefing?: boolean;
  bets?: boolean;
  /**
   * Plays are the first few cards in force on the clue at hand or, between clues, played for the next.
   */
  plays?: Play[];
  hold?: Timer;
  callout?: Callout;
  reckoning?: Reckoning;
}
/**
 * Timer is a countdown, in game time.
 */
export interface Timer {
  starts: number;
  ends: number;
}
/**
 * Reckoning is the end of a round's secrets: the weightiest Deeds, and how many More there are. A phone has its own.
 */
export interface Reckoning {
  deeds?: Deed[];
  more?: number;
}
/**
 * FileColumn is a column of the file, and what was made of it.
 */
export interface FileColumn {
  name: string;
  sample: string;
  /**
   * Becomes is empty for a column that is not imported. Guessed is set if its name did not say.
   */
  becomes: string;
  guessed?: boolean;
}
/**
 * FinalHeading is the Final's categories: two in a Split Final, of which Part is being played.
 */
export interface FinalHeading {
  topics: Topic[];
  part: number;
}
/**
 * Topic is a category's heading.
 */
export interface Topic {
  title: string;
  description?: string;
}
/**
 * FinalView is the Final.
 */
export interface FinalView {
  topics: Topic[];
  part: number;
  question?: Face;
  answer?: Face;
  /**
   * Done of the Finalists have wagered, or answered.
   */
  finalists: number;
  done: number;
  spotlight?: Spotlight;
}
/**
 * Spotlight is the finalist being revealed: first what they wrote, then what it won or cost.
 */
export interface Spotlight {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
  /**
   * Text is empty if they wrote nothing, or if it is Hidden by the host.
   */
  text: string;
  hidden?: boolean;
  ruling?: Ruling;
}
/**
 * Finding is something that would surprise the host in front of the guests.
 */
export interface Finding {
  /**
   * Round, Column and Row are those of a [Place], and Field is named as in one.
   */
  round: number;
  column: number;
  row: number;
  field: string;
  /**
   * Where names the place for the host.
   */
  where: string;
  /**
   * Must is set if something cannot be played as it is meant. Without it the finding is only worth a look.
   */
  must?: boolean;
  /**
   * Tag is two or three words for a tile.
   */
  tag: string;
  message: string;
}
/**
 * Honour is an award of the night.
 */
export interface Honour {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  title: string;
  /**
   * For is what earned it: "4 in a row".
   */
  for: string;
}
/**
 * HostView is the control panel. Wagers stay secret from the host too, until their reveal.
 */
export interface HostView {
  tv: TVView;
  prompt: string;
  settings: Settings;
  /**
   * Contestants are everyone, leaders first.
   */
  contestants: ContestantView[];
  /**
   * Members are the players of a team game.
   */
  members?: MemberView[];
  cluesLeft: number;
  /**
   * YouTube lists the board's clips, in the lobby.
   */
  youTube?: YouTubeClip[];
  /**
   * WagerClues are the round's; PutBack are the clues that can go back on the board.
   */
  wagerClues?: Slot[];
  putBack?: Slot[];
  card?: Card;
  /**
   * Order is the last race, and Early those who jumped its start.
   */
  order?: Buzz[];
  early?: Guest[];
  /**
   * Answers are those typed, equal ones together, once the writing is over.
   */
  answers?: AnswerGroup[];
  /**
   * Spare are the clues that a tie can be broken with.
   */
  spare?: SpareClue[];
  /**
   * Ledger is the last few changes of score, newest first.
   */
  ledger?: LedgerView[];
  /**
   * SecretsShown is set once a host has asked for the Secrets.
   */
  secretsShown?: boolean;
  secrets?: Confession[];
  can: Can;
}
/**
 * TVView is what the whole room may see.
 */
export interface TVView {
  phase:
    | "lobby"
    | "intro"
    | "picking"
    | "wagering"
    | "reading"
    | "offering"
    | "racing"
    | "answering"
    | "timeUp"
    | "typing"
    | "judging"
    | "comparing"
    | "settled"
    | "standings"
    | "finalWager"
    | "finalClue"
    | "finalJudge"
    | "finalReveal"
    | "podium";
  /**
   * Round is a name: "Round One", "The Final", "Tiebreak".
   */
  round: string;
  currency: string;
  /**
   * Count is the number of contestants.
   */
  count: number;
  picker?: Guest;
  timer?: Timer;
  lineup?: Lineup;
  noPhones?: boolean;
  /**
   * Seats are everyone in the order they joined, or in a crowd, the leaders and whoever the game is waiting for.
   */
  seats: SeatView[];
  leaders: Standing[];
  /**
   * Grid is there throughout a round, and for the standings after it.
   */
  grid?: Column[];
  clue?: ClueView;
  final?: FinalView;
  extras?: ExtrasView;
  story?: Story;
  /**
   * Teams are there in the lobby.
   */
  teams?: Team[];
  playback?: Playback;
  preload?: string[];
  /**
   * Cues are the last few sounds.
   */
  cues?: Cue[];
}
/**
 * Lineup is who plays with whom.
 */
export interface Lineup {
  teams?: "" | "chosen" | "dealt" | "tables";
  /**
   * Size is the most players in a team. 0 is no limit.
   */
  size?: number;
}
/**
 * SeatView is a contestant at the foot of the TV.
 */
export interface SeatView {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
  /**
   * Out is set for someone who cannot answer the clue at hand, or does not play the Final.
   */
  out?: boolean;
  /**
   * Done is set once their Final wager or typed answer is in.
   */
  done?: boolean;
}
/**
 * Story is how the night went.
 */
export interface Story {
  chapters: Chapter[];
  /**
   * Trails are those of the leaders, in their order.
   */
  trails: Trail[];
  fastest?: Buzz;
  honours?: Honour[];
  /**
   * Races are the closest, in that order.
   */
  races?: CloseRace[];
}
/**
 * Trail is one contestant's score through the night, from 0.
 */
export interface Trail {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
  scores: number[];
}
/**
 * Team is a team, and the first few of the Count who are on it.
 */
export interface Team {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  count: number;
  members?: string[];
  full?: boolean;
}
/**
 * Playback is where the media are. It is in game time, so every screen agrees on it, also after a reload.
 */
export interface Playback {
  /**
   * Take counts the times that something was started from its beginning. A screen's report names it.
   */
  take: number;
  status: "loading" | "playing" | "held" | "ended" | "skipped" | "failed";
  /**
   * Answer is set for the answer's media, and not for the question's.
   */
  answer?: boolean;
  /**
   * From is how far they had got at the game time Since.
   */
  from: number;
  since: number;
  /**
   * Length is 0 for a plain picture, and while it is not known.
   */
  length: number;
}
/**
 * MemberView is a player of a team game, for the host.
 */
export interface MemberView {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  team?: string;
  asks?: string;
}
/**
 * YouTubeClip is a video that the host can try before the game.
 */
export interface YouTubeClip {
  name: string;
  video: string;
}
/**
 * LedgerView is a change of score.
 */
export interface LedgerView {
  name: string;
  amount: number;
  reason: "right" | "wrong" | "final" | "adjustment" | "putBack" | "callout" | "sandbag" | "bet";
}
/**
 * Option is a value to choose, and its words.
 */
export interface Option {
  value: string;
  label: string;
}
/**
 * Outline is a board on the library's page, which may be on a projector: it holds no clue and no answer.
 */
export interface Outline {
  counts: Counts;
  /**
   * Columns are those of the first round that has clues.
   */
  columns: OutlineColumn[];
  /**
   * Problems counts what the editor says must be fixed, and Remarks the rest of what it finds.
   */
  problems?: number;
  remarks?: number;
}
/**
 * OutlineColumn is a category, and the value in each of its rows: 0 where there is no clue.
 */
export interface OutlineColumn {
  title: string;
  values: number[];
}
/**
 * Pen is who types for the team, while there is a wager or an answer to give.
 */
export interface Pen {
  holder: string;
  mine?: boolean;
  /**
   * Draft is what has been typed so far.
   */
  draft?: string;
}
/**
 * Picker is a choice that was made for the host, who may make another.
 */
export interface Picker {
  name: string;
  label: string;
  options: Option[];
  chosen: string;
}
/**
 * PlayerView is what one phone may know. It is the same size however many play.
 */
export interface PlayerView {
  phase:
    | "lobby"
    | "intro"
    | "picking"
    | "wagering"
    | "reading"
    | "offering"
    | "racing"
    | "answering"
    | "timeUp"
    | "typing"
    | "judging"
    | "comparing"
    | "settled"
    | "standings"
    | "finalWager"
    | "finalClue"
    | "finalJudge"
    | "finalReveal"
    | "podium";
  /**
   * Round is a name: "Round One", "The Final", "Tiebreak".
   */
  round: string;
  currency: string;
  /**
   * Count is the number of contestants.
   */
  count: number;
  picker?: Guest;
  timer?: Timer;
  lineup?: Lineup;
  noPhones?: boolean;
  prompt: string;
  me: Standing;
  team?: TeamPlace;
  pen?: Pen;
  /**
   * Words are the question's, if the game shows them on the phones.
   */
  words?: string;
  card?: ScoreCard;
  /**
   * Leaders is empty beside a Grid or a Clue, where no phone shows them: they would be a third of most views.
   */
  leaders: Standing[];
  /**
   * Grid is there only while this player may pick from it.
   */
  grid?: PickColumn[];
  clue?: ClueHeading;
  final?: FinalHeading;
  /**
   * Out is set for someone who cannot answer the clue at hand, or does not play the Final.
   */
  out?: boolean;
  buzzer?: BuzzerView;
  race?: RaceView;
  ruling?: Ruling;
  winner?: Guest;
  wager?: WagerRange;
  /**
   * Wagered is this player's own Final wager, an amount for each part.
   */
  wagered?: number[];
  writing?: Writing;
  stakes?: Stakes;
  extras?: ExtrasView;
  drawer?: Drawer;
}
/**
 * TeamPlace is where a player stands in a game of teams.
 */
export interface TeamPlace {
  own?: Team;
  asked?: Guest;
  /**
   * MayChoose lets them start a team, or join one of the Choices, which name no members.
   */
  mayChoose?: boolean;
  choices?: Team[];
}
/**
 * ScoreCard is a contestant's own part of the recap.
 */
export interface ScoreCard {
  right: number;
  wrong: number;
  /**
   * Streak is the most clues that they won in a row.
   */
  streak: number;
  /**
   * Of their Buzzes, Firsts won the race. Fastest and Median are 0 without any.
   */
  buzzes: number;
  firsts: number;
  fastest: number;
  median: number;
  honours?: Honour[];
}
/**
 * RaceView is how a player did in the last race.
 */
export interface RaceView {
  place: number;
  /**
   * By is the player who pressed for a team.
   */
  by?: string;
  rival?: Guest;
  margin: number;
}
/**
 * Writing is a typed answer.
 */
export interface Writing {
  text: string;
  /**
   * Open is true while it can be changed.
   */
  open: boolean;
  maxLength: number;
  /**
   * Reading is the number that a Ballpark takes the text for, if it is one.
   */
  reading?: string;
}
/**
 * Preview is a file as it will be once it is imported. For one that is refused, it has only the Reading.
 */
export interface Preview {
  counts: Counts;
  rounds?: PreviewRound[];
  finals?: PreviewClue[];
  /**
   * More are the further boards, for what did not fit on the first.
   */
  more?: BoardPreview[];
  warnings?: Warning[];
  reading: Reading;
}
/**
 * Warning is something that the host should know, but that does not stop an import or an export.
 * Its message may quote the file.
 */
export interface Warning {
  /**
   * Place is empty when the warning is about the whole board.
   */
  place: string;
  message: string;
  slot?: Slot;
  board?: number;
}
/**
 * Reading is how a file was understood.
 */
export interface Reading {
  /**
   * Layout names it for the host: "a grid", "a SIGame pack".
   */
  layout: string;
  pickers?: Picker[];
  /**
   * Columns are there for a file with one clue on each row. Each can become any of the Meanings.
   */
  columns?: FileColumn[];
  meanings?: Option[];
}
/**
 * Recap is a game in figures. Clues that were put back are left out.
 */
export interface Recap {
  currency: string;
  story: Story;
  /**
   * Tallies are everyone's, leaders first.
   */
  tallies: Tally[];
  /**
   * Deeds are the callouts and what the reckonings told, in order.
   */
  deeds?: Deed[];
}
/**
 * Tally is how one contestant played.
 */
export interface Tally {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  score: number;
  place: number;
  /**
   * Members are a team's.
   */
  members?: string[];
  right: number;
  wrong: number;
  /**
   * Streak is the most clues that they won in a row.
   */
  streak: number;
  /**
   * Of their Buzzes, Firsts won the race. Fastest and Median are 0 without any.
   */
  buzzes: number;
  firsts: number;
  fastest: number;
  median: number;
}
/**
 * Review is what the editor is told of a board.
 */
export interface Review {
  findings: Finding[];
  /**
   * Ladders are the usual values, by round and row.
   *
   * @minItems 3
   * @maxItems 3
   */
  ladders: [
    [number, number, number, number, number],
    [number, number, number, number, number],
    [number, number, number, number, number]
  ];
}
