// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {
  addTeam: AddTeam;
  addTime: AddTime;
  answer: Answer;
  askAdvice: AskAdvice;
  dismissCall: DismissCall;
  drawQuestion: DrawQuestion;
  enterCode: EnterCode;
  freeze: Freeze;
  markStation: MarkStation;
  movePlayer: MovePlayer;
  password: Password;
  removeTeam: RemoveTeam;
  renameTeam: RenameTeam;
  reply: Reply;
  roll: Roll;
  say: Say;
  setJoker: SetJoker;
  start: Start;
  steerClock: SteerClock;
  takeHint: TakeHint;
  wipe: Wipe;
  write: Write;
  "room.admission": Admission;
  "room.announced": Announced;
  "room.enrol": Enrol;
  "room.remove": Remove;
  "room.rename": Rename;
  "room.renew": Renew;
}
/**
 * AddTeam founds a team with no players.
 */
export interface AddTeam {
  name: string;
}
/**
 * AddTime takes time if the Minutes are below 0.
 */
export interface AddTime {
  team: string;
  minutes: number;
}
/**
 * Answer is given to a station's task. A wrong one costs nothing but a taunt.
 */
export interface Answer {
  station: string;
  text: string;
}
/**
 * AskAdvice flags the team to the organiser.
 */
export interface AskAdvice {}
/**
 * DismissCall takes the flag down without a message.
 */
export interface DismissCall {
  team: string;
}
/**
 * DrawQuestion asks for one of the quiz. Tries count from 1.
 */
export interface DrawQuestion {
  try: number;
}
/**
 * EnterCode arrives by what is on the station's card, typed or scanned.
 */
export interface EnterCode {
  station: string;
  code: string;
}
/**
 * Freeze is the joker that stops the clock for a while.
 */
export interface Freeze {}
/**
 * MarkStation has one of Arrived, Solved, Reopened and HintsReturned happen, at any station that is played.
 */
export interface MarkStation {
  team: string;
  station: string;
  what:
    | "started"
    | "paused"
    | "resumed"
    | "reset"
    | "timeAdded"
    | "froze"
    | "ended"
    | "arrived"
    | "missed"
    | "solved"
    | "reopened"
    | "hinted"
    | "hintsReturned"
    | "jokerGiven"
    | "jokerTaken"
    | "rolled"
    | "replied"
    | "called";
}
/**
 * MovePlayer puts a player in another team. The progress stays with the teams.
 */
export interface MovePlayer {
  seat: string;
  team: string;
}
/**
 * Password is the answer to the final puzzle. The right one stops the clock.
 */
export interface Password {
  text: string;
}
/**
 * RemoveTeam deletes a team and its progress. Its players join the first that is left.
 */
export interface RemoveTeam {
  team: string;
}
/**
 * RenameTeam gives a team a name of its own.
 */
export interface RenameTeam {
  team: string;
  name: string;
}
/**
 * Reply answers the open question, even if time is no longer short. Options count from 0.
 */
export interface Reply {
  try: number;
  option: number;
}
/**
 * Roll throws dice against the villain. Tries count from 1.
 */
export interface Roll {
  try: number;
}
/**
 * Say writes to the villain, and to the rest of the team.
 */
export interface Say {
  text: string;
}
/**
 * SetJoker gives a team a joker back, or takes it.
 */
export interface SetJoker {
  team: string;
  joker: "hint" | "freeze";
  held: boolean;
}
/**
 * Start is the button under the briefing. Whoever presses it second has nothing to do.
 */
export interface Start {}
/**
 * SteerClock has one of Started, Paused, Resumed, Ended and Reset happen. Resuming also takes an ending back, and a
 * reset keeps the stations.
 */
export interface SteerClock {
  team: string;
  what:
    | "started"
    | "paused"
    | "resumed"
    | "reset"
    | "timeAdded"
    | "froze"
    | "ended"
    | "arrived"
    | "missed"
    | "solved"
    | "reopened"
    | "hinted"
    | "hintsReturned"
    | "jokerGiven"
    | "jokerTaken"
    | "rolled"
    | "replied"
    | "called";
}
/**
 * TakeHint buys a station's next hint. It names which that is, from 1, so that two players who reach for it buy one.
 */
export interface TakeHint {
  station: string;
  number: number;
  /**
   * Free has the joker pay.
   */
  free?: boolean;
}
/**
 * Wipe puts a team back at the start, or with no Team, all of them. The players stay.
 */
export interface Wipe {
  team?: string;
}
/**
 * Write is the villain's message to a team, whose call it answers, or with no Team, to all of them.
 */
export interface Write {
  team?: string;
  text: string;
}
/**
 * Admission says whom an outing's link lets in. It is stored as JSON, and is the command that sets it.
 */
export interface Admission {
  on: boolean;
  /**
   * Until is in Unix milliseconds, and 0 for a link that has no end.
   */
  until?: number;
  /**
   * Open takes any name while there are fewer players than the Limit. Otherwise a name must have been enrolled.
   */
  open: boolean;
  limit: number;
  /**
   * Code is asked for too, if there is one.
   */
  code?: string;
}
/**
 * Announced says that the players have been given the link as it is now.
 */
export interface Announced {}
/**
 * Enrol puts names on the roster. Those that are on it stay as they are.
 */
export interface Enrol {
  names: string[];
}
/**
 * Remove shows players out. Their browsers then need approval to join again.
 */
export interface Remove {
  seats: string[];
}
/**
 * Rename changes a player's name.
 */
export interface Rename {
  seat: string;
  name: string;
}
/**
 * Renew makes another link, and signs every phone out.
 */
export interface Renew {}
/**
 * Attendance is a name on the roster.
 */
export interface Attendance {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  signedIn?: boolean;
  online?: boolean;
}
/**
 * ChanceView counts tries.
 */
export interface ChanceView {
  used: number;
  left: number;
  bonus: number;
}
/**
 * Clock is a team's. Pages are sent it as it is.
 */
export interface Clock {
  state: "ready" | "running" | "paused" | "stopped";
  /**
   * Used is the time that had passed on it at Since, from when it runs. A freeze puts that moment ahead.
   */
  used: number;
  since?: number;
  /**
   * Frozen is what is left of a freeze while the clock does not run.
   */
  frozen?: number;
  /**
   * Extra is what has been won or given, less what hints have cost.
   */
  extra: number;
}
/**
 * Colors dress the players' pages. Each is written as #rrggbb.
 */
export interface Colors {
  background: string;
  card: string;
  text: string;
  accent: string;
}
/**
 * ConsoleView has every team in brief, and one in full.
 */
export interface ConsoleView {
  tv: TVView;
  /**
   * Unready is set while the hunt has problems.
   */
  unready?: boolean;
  /**
   * Calling are the teams that need advice, and Messages counts the lines of each team's chat.
   */
  calling: string[];
  messages: {
    [k: string]: number;
  };
  team: string;
  stations: StationRow[];
  jokers: ("hint" | "freeze")[];
  chat: Message[];
  log: Entry[];
}
/**
 * TVView is the teams' progress, for those who stay at home.
 */
export interface TVView {
  name: string;
  language: "en" | "cs" | "de";
  colors: Colors;
  villain: string;
  face: Face;
  /**
   * Limit is the time that a team starts with.
   */
  limit: number;
  stations: number;
  teams: TeamRow[];
}
/**
 * Face is how the villain is drawn. Whatever is left empty follows from the seed.
 */
export interface Face {
  seed: number;
  /**
   * Parts has a choice of [FaceParts] under the part's name.
   */
  parts?: {
    [k: string]: string;
  };
  /**
   * Skin, Hair and Clothes are colours, written as #rrggbb.
   */
  skin?: string;
  hair?: string;
  clothes?: string;
  /**
   * Photo names a picture that takes the drawing's place. Only a hat, glasses, a beard and a mask go over it.
   */
  photo?: string;
  /**
   * Zoom enlarges the photo by so many percent. X and Y then shift it, in percent of its longer side.
   */
  zoom?: number;
  x?: number;
  y?: number;
}
/**
 * TeamRow is a team and who is in it.
 */
export interface TeamRow {
  id: string;
  name: string;
  phase: "briefing" | "trail" | "final" | "finished";
  clock: Clock;
  pressure?: "" | "low" | "overtime";
  solved: number;
  hints: number;
  misses: number;
  /**
   * Station is the number of the one that it must solve next, and Arrived is set once it is there.
   */
  station?: number;
  arrived?: boolean;
  players: Guest[];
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
 * StationRow is a team's progress at a station, with what the organiser needs in order to advise.
 */
export interface StationRow {
  id: string;
  title: string;
  icon: string;
  code: string;
  answers: string[];
  current?: boolean;
  arrived?: boolean;
  solved?: boolean;
  /**
   * Taken counts the hints, of which there are Hints.
   */
  taken: number;
  hints: number;
}
/**
 * Message is a line of a team's chat.
 */
export interface Message {
  number: number;
  at: number;
  /**
   * By is a player's name. Without it, the villain wrote this.
   */
  by?: string;
  /**
   * Text is plain, unless this is a Gloat, for which the page has words of its own if there is none.
   */
  text?: string;
  gloat?: "" | "low" | "overtime";
}
/**
 * Entry is a line of the organiser's log.
 */
export interface Entry {
  number: number;
  at: number;
  what:
    | "started"
    | "paused"
    | "resumed"
    | "reset"
    | "timeAdded"
    | "froze"
    | "ended"
    | "arrived"
    | "missed"
    | "solved"
    | "reopened"
    | "hinted"
    | "hintsReturned"
    | "jokerGiven"
    | "jokerTaken"
    | "rolled"
    | "replied"
    | "called";
  /**
   * By is a player's name. Without it, the organiser did this.
   */
  by?: string;
  /**
   * Station is an id, and Text what was typed, the way of an arrival, or a joker.
   */
  station?: string;
  text?: string;
  /**
   * Time is what the team gained by it, or lost.
   */
  time?: number;
}
/**
 * Cover is what anyone with the link may know of a hunt.
 */
export interface Cover {
  name: string;
  language: "en" | "cs" | "de";
  colors: Colors;
  villain: string;
  face: Face;
  /**
   * Limit is the time that a team starts with.
   */
  limit: number;
  stations: number;
}
/**
 * Error is a refusal with a message in whole sentences.
 */
export interface Error {
  code:
    | "invalid"
    | "stale"
    | "taken"
    | "notFound"
    | "unknown"
    | "forbidden"
    | "tooLarge"
    | "throttled"
    | "spent"
    | "unavailable"
    | "internal";
  message: string;
}
/**
 * ExtraView is the ways to win time back. They are Open while it is short.
 */
export interface ExtraView {
  open?: boolean;
  dice: ChanceView;
  quiz: ChanceView;
  throw?: Throw;
  question?: QuestionView;
}
/**
 * Throw is a die each. The higher wins, and there are no ties.
 */
export interface Throw {
  ours: number;
  villain: number;
  won?: number;
}
/**
 * QuestionView has a Verdict once it has been answered.
 */
export interface QuestionView {
  text: string;
  options: string[];
  verdict?: Verdict;
}
/**
 * Verdict is the option that was chosen, and the one that was right.
 */
export interface Verdict {
  chosen: number;
  right: number;
  won?: number;
}
/**
 * FinalView is the last puzzle.
 */
export interface FinalView {
  letters: string[];
  hint: string;
}
/**
 * Finale is the show after the password. Photo and Laugh are addresses.
 */
export interface Finale {
  loading: string[];
  banner: string;
  speech: string;
  reveal: string;
  postscript: string;
  photo?: string;
  spot?: Spot;
  laugh?: string;
}
/**
 * Spot is a point on a picture, in percent from its left and its top.
 */
export interface Spot {
  x: number;
  y: number;
}
/**
 * Fix is a position in degrees, and the metres by which it may be wrong.
 */
export interface Fix {
  lat: number;
  lng: number;
  accuracy: number;
}
/**
 * Intro is what the players read before the start.
 */
export interface Intro {
  title: string;
  letter: string;
  rules: string[];
}
/**
 * Nearness is what one player is told of a station whose pin is a secret.
 */
export interface Nearness {
  /**
   * Distance is in metres, to the nearest five, for a station that is found by words.
   */
  distance?: number;
  /**
   * Warmth is from 1 to 5, for a riddle.
   */
  warmth?: number;
  trend?: "warmer" | "colder";
}
/**
 * Order is a command, with an ID of the sender's choosing.
 */
export interface Order {
  id: string;
  name: string;
  args?: unknown;
}
/**
 * PhoneView is a player's. Of Station, Final and Finale it has the one that its team's phase calls for.
 */
export interface PhoneView {
  name: string;
  language: "en" | "cs" | "de";
  colors: Colors;
  villain: string;
  face: Face;
  /**
   * Limit is the time that a team starts with.
   */
  limit: number;
  stations: number;
  team: Standing;
  /**
   * Unready is set while the hunt has problems, so that it cannot be started.
   */
  unready?: boolean;
  intro: Intro;
  station?: StationView;
  final?: FinalView;
  finale?: Finale;
  letters: string[];
  remark?: Remark;
  jokers: ("hint" | "freeze")[];
  /**
   * Freeze is for how long the clock can be stopped now.
   */
  freeze?: number;
  extra: ExtraView;
  chat: Message[];
  calling?: boolean;
}
/**
 * Standing is how a team is getting on. It gives no station away.
 */
export interface Standing {
  id: string;
  name: string;
  phase: "briefing" | "trail" | "final" | "finished";
  clock: Clock;
  pressure?: "" | "low" | "overtime";
  solved: number;
  hints: number;
  misses: number;
  /**
   * Station is the number of the one that it must solve next, and Arrived is set once it is there.
   */
  station?: number;
  arrived?: boolean;
}
/**
 * StationView is the way to the station that a team must solve next.
 */
export interface StationView {
  id: string;
  /**
   * Number counts along the trail, from 1.
   */
  number: number;
  title: string;
  icon: string;
  nav: "map" | "photo" | "text";
  text: string;
  photo?: string;
  pin?: Position;
  near?: Nearness;
  radius: number;
  /**
   * Vague is the accuracy, in metres, past which a fix does not count.
   */
  vague: number;
  task?: TaskView;
}
/**
 * Position is a point on the globe, in degrees.
 */
export interface Position {
  lat: number;
  lng: number;
}
/**
 * TaskView is what is to be done at a station.
 */
export interface TaskView {
  text: string;
  picture?: string;
  tool?: "" | "mirror" | "compass" | "morse" | "red_filter" | "alarm";
  /**
   * Signal is for the Morse receiver.
   */
  signal?: string;
  /**
   * Hints are those that have been taken. Costs are those of the rest.
   */
  hints: string[];
  costs: number[];
}
/**
 * Remark is the villain's word on a team's last answer.
 */
export interface Remark {
  /**
   * Number grows with each.
   */
  number: number;
  right: boolean;
  /**
   * Text is the organiser's. Without it, the page picks one of its own by the Number.
   */
  text?: string;
  /**
   * By gave the answer, and Typed is a wrong one. Letter is what a right one has earned.
   */
  by?: string;
  typed?: string;
  letter?: string;
}
/**
 * Post is what an organiser knows of an outing's room.
 */
export interface Post {
  admission: Admission;
  /**
   * Closed is set while the link is off, or has ended.
   */
  closed?: boolean;
  link: string;
  qr: QR;
  /**
   * Public is set if the link leads here from the internet. Moved is how it started, if it has changed since.
   */
  public?: boolean;
  moved?: string;
  roster: Attendance[];
  /**
   * Places is the most that the Limit can be.
   */
  places: number;
  /**
   * TVs counts those that show the outing. The owner is told the Address and the TVCode that pair another.
   */
  tvs: number;
  address?: string;
  tvCode?: string;
}
/**
 * QR is a code as an SVG path in a square of Size modules, so that it is sharp on any screen. Whoever draws it
 * leaves a light margin.
 */
export interface QR {
  size: number;
  path: string;
}
/**
 * Receipt says that an order is saved, or why it was refused.
 */
export interface Receipt {
  id: string;
  error?: Error;
}
/**
 * SignIn asks for the seat of a Name, by the Secret of an outing's link.
 */
export interface SignIn {
  secret: string;
  name: string;
  code?: string;
}
/**
 * Trailhead is what someone who has an outing's link learns before signing in.
 */
export interface Trailhead {
  needsCode?: boolean;
  /**
   * Closed is set while the link is off.
   */
  closed?: boolean;
  /**
   * Game is the game's view for a stranger.
   */
  game: unknown;
}
/**
 * Visit is all that a page has to say to an outing since its last.
 */
export interface Visit {
  /**
   * Orders are done in turn. One that has acted may safely be sent again.
   */
  orders?: Order[];
  /**
   * Fixes are where a player has been, the newest last. They are forgotten as soon as the visit is answered.
   */
  fixes?: Fix[];
  /**
   * Side is the team that an organiser is looking at.
   */
  side?: string;
}
/**
 * Visited is the answer to a visit. An order that has no receipt came too fast, and is to be sent again.
 */
export interface Visited {
  receipts: Receipt[];
  /**
   * Now is the game time, which is in Unix milliseconds.
   */
  now: number;
  me?: Guest;
  post?: Post;
  /**
   * Game is the game's own view for this page.
   */
  game: unknown;
}
