// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {
  pause: Pause;
  resume: Resume;
  undo: Undo;
  "replay.seek": Seek;
  "replay.speed": SetSpeed;
  "room.admit": Admit;
  "room.again": PlayAgain;
  "room.claim": RuleOnClaim;
  "room.door": SetDoor;
  "room.key": SetKey;
  "room.leave": Leave;
  "room.outdoors": SetOutdoors;
  "room.remove": Remove;
  "room.rename": Rename;
  "room.seat": SeatLocal;
  "room.speakers": SetSpeakers;
  "room.volume": SetVolume;
  "room.watch": SetWatching;
}
/**
 * Pause stops game time.
 */
export interface Pause {}
/**
 * Resume starts game time again.
 */
export interface Resume {}
/**
 * Undo rewinds to before the host's last action.
 */
export interface Undo {}
/**
 * Seek moves a replay to one of its steps.
 */
export interface Seek {
  step: number;
}
/**
 * SetSpeed has a replay run at one of the [Speeds].
 */
export interface SetSpeed {
  speed: number;
}
/**
 * Admit lets in players who are waiting.
 */
export interface Admit {
  seats: string[];
}
/**
 * PlayAgain starts the game that has just ended afresh, with everyone still seated.
 */
export interface PlayAgain {}
/**
 * RuleOnClaim moves a seat to the phone that shows the Number, or refuses to. The seat's old tokens end.
 */
export interface RuleOnClaim {
  seat: string;
  number: string;
  grant: boolean;
}
/**
 * SetDoor says who may join.
 */
export interface SetDoor {
  /**
   * Locked lets nobody in; Approve makes each newcomer wait for the host.
   */
  locked: boolean;
  approve: boolean;
}
/**
 * SetKey gives a player a key beside their phone, for when its battery is flat. An empty Key takes it back.
 */
export interface SetKey {
  seat: string;
  key: string;
}
/**
 * Leave gives up the sender's seat. Unlike someone who is shown out, they may join again as anyone may.
 */
export interface Leave {}
/**
 * SetOutdoors opens the room to those who come by Parlor's public address, and sends guests there.
 */
export interface SetOutdoors {
  on: boolean;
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
 * SeatLocal seats a player who has no phone. They buzz with a key or a button on the host's computer, if at all.
 */
export interface SeatLocal {
  name: string;
  /**
   * Key is whatever the host's page calls it.
   */
  key?: string;
}
/**
 * SetSpeakers says which of the screens that are connected are heard.
 */
export interface SetSpeakers {
  screens: string[];
}
/**
 * SetVolume turns the TVs up, down or off.
 */
export interface SetVolume {
  /**
   * Level is from 0 to 100.
   */
  level: number;
  muted?: boolean;
}
/**
 * SetWatching takes a player out of the game to watch it, or gives a watcher a place.
 */
export interface SetWatching {
  seat: string;
  watching: boolean;
}
/**
 * Backup is a copy of the database in the data folder. It shares the media there, which stay for as long as it does.
 */
export interface Backup {
  name: string;
  occasion: "daily" | "format" | "replaced" | "undamaged";
  /**
   * MadeAt is in Unix milliseconds.
   */
  madeAt: number;
}
/**
 * Backups are those that Parlor has made by itself, newest first.
 */
export interface Backups {
  automatic: Backup[];
  damage?: Damage;
}
/**
 * Damage is a database that could not be used, and that the host has yet to hear of.
 */
export interface Damage {
  /**
   * Folder is where it was set aside.
   */
  folder: string;
  backup?: Backup;
}
/**
 * Blended is what a document would be with a file taken into it.
 */
export interface Blended {
  body: unknown;
  /**
   * Preview is what an import of that file would show.
   */
  preview: unknown;
}
/**
 * Candidate is an address of this computer that guests might reach.
 */
export interface Candidate {
  address: string;
  interface: string;
  /**
   * Likely is false for what looks like a VPN, a container bridge, or a cable that leads nowhere.
   */
  likely: boolean;
}
/**
 * Choice is what the host has chosen.
 */
export interface Choice {
  /**
   * Address is empty for the best candidate. One that the computer no longer has is passed over.
   */
  address: string;
  wifi: Wifi;
}
/**
 * Wifi is the network that guests must be on. It is shown only if the host has given its name.
 */
export interface Wifi {
  name: string;
  password: string;
}
/**
 * Choosing holds the host's corrections of how a file was read.
 */
export interface Choosing {
  choices: {
    [k: string]: string;
  };
}
/**
 * ClaimView is a claim that waits for the host.
 */
export interface ClaimView {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  number: string;
  /**
   * InUse is set if the seat's own phone is connected, which makes the claim doubtful.
   */
  inUse?: boolean;
}
/**
 * Claimed is the answer to a claim: a Token once the host has agreed, and until then the Number that they are shown.
 */
export interface Claimed {
  token?: string;
  number?: string;
}
/**
 * Clock turns the server's time into game time, which stands still during a pause. Pages are sent it as it is.
 */
export interface Clock {
  paused: boolean;
  /**
   * At is the game time at the server's time Since, and before it: a clock may be started for a moment ahead.
   */
  at: number;
  since: number;
  /**
   * Speed is a replay's. 0 stands for 1.
   */
  speed?: number;
}
/**
 * CohostClaim is a token that becomes valid once the owner has typed the Number.
 */
export interface CohostClaim {
  token: string;
  number: string;
}
/**
 * CohostInvite is the one-time link for a co-host's phone.
 */
export interface CohostInvite {
  url: string;
  qr: QR;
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
 * CohostState says whether the owner has done so.
 */
export interface CohostState {
  confirmed: boolean;
}
/**
 * Condition is what a screen says of itself.
 */
export interface Condition {
  /**
   * Blocked means that its browser allows no sound until someone has touched it.
   */
  blocked?: boolean;
  snag?: "file" | "offline" | "gone" | "refused";
}
/**
 * Creating asks for an empty document of a Kind, or for a copy of the one with an id.
 */
export interface Creating {
  kind?: string;
  copyOf?: string;
}
/**
 * Desk is what a host knows of the room.
 */
export interface Desk {
  /**
   * Seats are in the order they were taken.
   */
  seats: SeatLink[];
  claims?: ClaimView[];
  /**
   * Places is how many can play, in a game that the rest may watch.
   */
  places?: number;
  approve: boolean;
  undo?: Undoable;
  /**
   * TVs and Cohosts count those that are connected. TVCode pairs another TV.
   */
  tvs: number;
  cohosts: number;
  tvCode: string;
  /**
   * Address is where a TV finds Parlor. Outdoors is set while guests are sent to its public address instead.
   */
  address: string;
  outdoors?: boolean;
  /**
   * TVWindow is set if one of the TVs is the app's own window.
   */
  tvWindow?: boolean;
  screens?: ScreenView[];
  /**
   * Game names this game among the saved ones.
   */
  game: string;
  /**
   * Offline means that this computer is on no network, and Unreached that no other device has got through.
   */
  offline?: boolean;
  unreached?: boolean;
  /**
   * Rehearsal is set in a room where the host tries a game alone.
   */
  rehearsal?: boolean;
  /**
   * Trouble says why the game was paused, if it failed.
   */
  trouble?: string;
}
/**
 * SeatLink is a player and their connection.
 */
export interface SeatLink {
  seat: string;
  name: string;
  portrait: string;
  /**
   * Program is set if no person plays this seat.
   */
  program?: boolean;
  waiting?: boolean;
  watching?: boolean;
  signal: "strong" | "good" | "weak" | "gone" | "local";
  /**
   * RoundTrip is the phone's usual one.
   */
  roundTrip: number;
  /**
   * SyncError is the most that the server's reading of the phone's clock can be wrong by.
   */
  syncError?: number;
  /**
   * Polling is set for a phone that could not open a socket.
   */
  polling?: boolean;
  /**
   * Key buzzes for this player on the host's computer.
   */
  key?: string;
}
/**
 * Undoable is the action that an [Undo] would take back.
 */
export interface Undoable {
  label: string;
  /**
   * Prompt must be named by the undo, so that two hosts who both reach for it undo one thing.
   */
  prompt: string;
}
/**
 * ScreenView is a TV, for the host.
 */
export interface ScreenView {
  id: string;
  name: string;
  speaker?: boolean;
  /**
   * Blocked means that its browser allows no sound until someone has touched it.
   */
  blocked?: boolean;
  snag?: "file" | "offline" | "gone" | "refused";
}
/**
 * Doorway is what someone who has the QR or the code learns before joining.
 */
export interface Doorway {
  room: string;
  secret: string;
  code: string;
  title: string;
  /**
   * Tables is set if a phone joins for a whole table, under the table's name.
   */
  tables?: boolean;
  /**
   * Guests are the first few of the Count who are in.
   */
  count: number;
  guests: Guest[];
  /**
   * Portraits are all that there are, the least used first.
   */
  portraits: string[];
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
 * Down is a message to a page.
 */
export interface Down {
  t: "view" | "ack" | "ping" | "bye";
  view?: View;
  id?: string;
  error?: Error;
  sent?: number;
  /**
   * Offset is the page's clock less the server's.
   */
  offset?: number;
  bye?: "retry" | "idle" | "unknown" | "closed" | "removed" | "left" | "replaced";
}
/**
 * View is all that one page may know.
 */
export interface View {
  kind: string;
  title: string;
  code: string;
  stage: "lobby" | "playing" | "over";
  clock: Clock;
  look?: "" | "circus" | "conspiracy";
  /**
   * Count is how many are seated, and Watchers how many of those have no place in the game.
   */
  count: number;
  watchers?: number;
  me?: Guest;
  waiting?: boolean;
  /**
   * Watching is set for a player who has no place in the game.
   */
  watching?: boolean;
  notice?: Notice;
  /**
   * Unhosted is set in a room that a guest opened.
   */
  unhosted?: boolean;
  invite?: Invite;
  locked?: boolean;
  guests?: Guest[];
  desk?: Desk;
  volume?: Volume;
  speaker?: boolean;
  replay?: Reel;
  /**
   * Leaders are the first ten of the game's leaderboard, before and after play.
   */
  leaders?: Leader[];
  /**
   * Game is the game's own view for this page.
   */
  game?: unknown;
}
/**
 * Notice is a message that phones show for a moment. It is no part of the game, and is not saved.
 */
export interface Notice {
  /**
   * Number differs from one notice to the next.
   */
  number: number;
  text: string;
}
/**
 * Invite is what a screen shows to get people in.
 */
export interface Invite {
  /**
   * Address is what to type, and QR leads straight into the room.
   */
  address: string;
  qr: QR;
  wifiName?: string;
  wifiQr?: QR;
  /**
   * SSH is the command that brings a terminal here, if they are let in.
   */
  ssh?: string;
}
/**
 * Volume is how loud the TVs are. It belongs to the house, and not to a game.
 */
export interface Volume {
  /**
   * Level is from 0 to 100.
   */
  level: number;
  muted?: boolean;
}
/**
 * Reel is where a replay is.
 */
export interface Reel {
  /**
   * Step counts from 0, at the start of play, to Last.
   */
  step: number;
  last: number;
  line: string;
}
/**
 * Leader is a name on a leaderboard. A person and a program of one name are two.
 */
export interface Leader {
  name: string;
  program?: boolean;
  /**
   * Best is the highest score of its Wins.
   */
  best: number;
  wins: number;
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
 * Edit is an editor's save.
 */
export interface Edit {
  /**
   * Revision is the one that was edited. Author is a name that the editor made up for itself: its own last save never
   * stands in its way, although the answer to that may have been lost.
   */
  revision: number;
  author: string;
  body: unknown;
  /**
   * Milestone keeps what was there as a version, even in the middle of a burst of typing.
   */
  milestone?: boolean;
}
/**
 * Entry is a document in a list of them.
 */
export interface Entry {
  id: string;
  kind: string;
  name: string;
  /**
   * Outline is in the shape that the kind gives it. It is absent for a document that cannot be read.
   */
  outline?: unknown;
  /**
   * EditedAt and BinnedAt are in Unix milliseconds.
   */
  editedAt: number;
  binnedAt?: number;
  /**
   * Match is the line that a search found, unless the name is enough.
   */
  match?: string;
  opening?: Opening;
}
/**
 * Opening is a document's access, and what assistants have done to it.
 */
export interface Opening {
  api: boolean;
  ai: boolean;
  /**
   * MadeBy is the assistant that created it, if one did.
   */
  madeBy?: string;
  /**
   * ChangedBy is the last that wrote to it, and ChangedAt when, in Unix milliseconds.
   */
  changedBy?: string;
  changedAt?: number;
}
/**
 * Export is one way of writing a document to a file.
 */
export interface Export {
  format: string;
  label: string;
  hint: string;
  fileName: string;
  /**
   * Losses say what such a file leaves out.
   */
  losses?: string[];
}
/**
 * Folder names one. In an answer it is empty if the host cancelled.
 */
export interface Folder {
  path: string;
}
/**
 * Held is a media file that a document can now use.
 */
export interface Held {
  id: string;
  kind: "picture" | "sound" | "video";
  url: string;
}
/**
 * Invitation is shown once, since only its hash is kept.
 */
export interface Invitation {
  url: string;
  qr: QR;
}
/**
 * Inviting asks for an invitation: to edit or to watch, for someone with a Name.
 */
export interface Inviting {
  name: string;
  rank: "owner" | "cohost" | "tv" | "player" | "editor" | "watcher" | "local";
}
/**
 * Key opens a door: the Secret of a link or a QR, or a typed Code.
 */
export interface Key {
  secret?: string;
  code?: string;
}
/**
 * Linking names a media file by its URL, or by the id of the Offer that it was dropped as.
 */
export interface Linking {
  url?: string;
  offer?: string;
}
/**
 * Me is who a host's page is.
 */
export interface Me {
  rank: "owner" | "cohost" | "tv" | "player" | "editor" | "watcher" | "local";
  /**
   * Room is a co-host's.
   */
  room?: string;
  /**
   * Document is what someone is invited to, under a Name.
   */
  document?: string;
  name?: string;
  /**
   * Screens counts the monitors, for the app's own window. It is 0 in a browser.
   */
  screens: number;
}
/**
 * Naming says where an import is to be stored: under a Name, or in place of the content of the document with an id.
 */
export interface Naming {
  name: string;
  replace?: string;
}
/**
 * NetworkView is where guests are sent, and where else they could be.
 */
export interface NetworkView {
  address: string;
  offline: boolean;
  candidates: Candidate[];
  choice: Choice;
}
/**
 * Newcomer asks for a seat.
 */
export interface Newcomer {
  secret: string;
  name: string;
  portrait: string;
  /**
   * Device is a long random name that the browser keeps to itself.
   */
  device: string;
  /**
   * Program is set if no person will play.
   */
  program?: boolean;
}
/**
 * Offer is a file that waits for the host's yes. It has a Problem, or else a Kind, a Name and a Preview. A Problem
 * that other Choices might put right has a Kind and a Preview too.
 */
export interface Offer {
  id: string;
  fileName: string;
  problem?: string;
  kind?: string;
  name?: string;
  preview?: unknown;
  /**
   * Kinds are there if the file could be of several. The choice "kind" takes one of them.
   */
  kinds?: string[];
  /**
   * Choices are the host's corrections so far.
   */
  choices?: {
    [k: string]: string;
  };
  downloading?: Progress;
  /**
   * Media is set for a picture, a sound or a video that came without a board. An editor may take it.
   */
  media?: boolean;
  /**
   * Unused are the media that were dropped with the file, and that it does not name.
   */
  unused?: string[];
}
/**
 * Progress counts the links that are being downloaded.
 */
export interface Progress {
  done: number;
  total: number;
}
/**
 * Opened is a document in an editor. After a save it has no Body.
 */
export interface Opened {
  id: string;
  kind: string;
  revision: number;
  body?: unknown;
  /**
   * Review is what is to be said of the document, in the shape that its kind gives it.
   */
  review: unknown;
  /**
   * Media has the address of each file that the document uses and the library holds, by its id.
   */
  media: {
    [k: string]: string;
  };
}
/**
 * PairedDevice is a pairing, as the owner sees it now.
 */
export interface PairedDevice {
  /**
   * ID tells nothing of its token.
   */
  id: string;
  rank: "owner" | "cohost" | "tv" | "player" | "editor" | "watcher" | "local";
  /**
   * Label ("Safari on an iPhone") and Address are as of its last sign-in, and empty if that is not known.
   */
  label: string;
  address: string;
  /**
   * Game is what a co-host's room is playing, or played last.
   */
  game?: string;
  /**
   * PairedAt is in Unix milliseconds.
   */
  pairedAt: number;
  /**
   * Name is whom an invitation is for.
   */
  name?: string;
  /**
   * Present is set while it has a game open, and Own for the device that is asking.
   */
  present: boolean;
  own: boolean;
}
/**
 * Pairing is a browser that has been let in as an owner, a co-host or a TV, or an invitation.
 */
export interface Pairing {
  /**
   * ID tells nothing of its token.
   */
  id: string;
  rank: "owner" | "cohost" | "tv" | "player" | "editor" | "watcher" | "local";
  /**
   * Label ("Safari on an iPhone") and Address are as of its last sign-in, and empty if that is not known.
   */
  label: string;
  address: string;
  /**
   * Game is what a co-host's room is playing, or played last.
   */
  game?: string;
  /**
   * PairedAt is in Unix milliseconds.
   */
  pairedAt: number;
  /**
   * Name is whom an invitation is for.
   */
  name?: string;
}
/**
 * Pass is a token, to be sent as "Authorization: Bearer …" or in a socket's hello.
 */
export interface Pass {
  token: string;
}
/**
 * Past is a saved game.
 */
export interface Past {
  id: string;
  kind: string;
  title: string;
  stage: "lobby" | "playing" | "over";
  line: string;
  /**
   * PlayedAt is in Unix milliseconds.
   */
  playedAt: number;
  /**
   * Recap is the game's own. A list has none.
   */
  recap?: unknown;
}
/**
 * PlayRequest names the document to play, and perhaps a Room whose game it is to replace.
 */
export interface PlayRequest {
  id: string;
  room?: string;
  /**
   * Rehearsal asks for a new room in which the host tries the game alone. It replaces no game.
   */
  rehearsal?: boolean;
}
/**
 * PollStart is the secret name of a new Line, or the Farewell that a socket would have been sent.
 */
export interface PollStart {
  line?: string;
  farewell?: Down;
}
/**
 * PortChoice asks for a port.
 */
export interface PortChoice {
  port: number;
}
/**
 * Printables is all that the page of them needs. The system's browser, which does the printing, has no token to show.
 */
export interface Printables {
  document: Opened;
  /**
   * Papers is in the shape that the document's kind gives it.
   */
  papers: unknown;
  link: string;
  qr: QR;
  code?: string;
  /**
   * Closed is set while the link is off, and Public if it works from the internet.
   */
  closed?: boolean;
  public?: boolean;
}
/**
 * Printout is a page to print. It has no URL if the app has opened it in the system's browser.
 */
export interface Printout {
  url?: string;
}
/**
 * Ref names a document or a room.
 */
export interface Ref {
  id: string;
}
/**
 * Report is a screen's word on the picture, sound or video that it was told to play.
 */
export interface Report {
  /**
   * Take is the number that the view gave that playing.
   */
  take: number;
  state: "started" | "ended" | "failed";
  /**
   * At is how far it has got. Length is 0 if the screen cannot tell.
   */
  at?: number;
  length?: number;
}
/**
 * Saved has no Path if the host cancelled.
 */
export interface Saved {
  path?: string;
}
/**
 * Saving asks for a document in a format, for the results of a Game, for a Backup of everything, or with none of them
 * for the blank template of a Kind, which is the quiz unless it is given.
 */
export interface Saving {
  document?: string;
  format?: string;
  game?: string;
  backup?: boolean;
  kind?: string;
}
/**
 * Settings are those of the whole app.
 */
export interface Settings {
  port: number;
  /**
   * FixedPort is set if the port was given on the command line.
   */
  fixedPort: boolean;
  /**
   * Folder holds the data, and Log is the path of the log file.
   */
  folder: string;
  log: string;
  /**
   * Playing is set while a game keeps the data from being moved.
   */
  playing?: boolean;
}
/**
 * Summary is an open room, in a list of them.
 */
export interface Summary {
  id: string;
  code: string;
  title: string;
  stage: "lobby" | "playing" | "over";
  line: string;
  /**
   * PlayedAt is in Unix milliseconds.
   */
  playedAt: number;
  /**
   * Guests are the first few of the Count who are seated.
   */
  count: number;
  guests: Guest[];
  /**
   * Company is set while phones are connected to it.
   */
  company?: boolean;
}
/**
 * Switch turns something on or off.
 */
export interface Switch {
  on: boolean;
}
/**
 * TerminalChoice is what the host has chosen about SSH.
 */
export interface TerminalChoice {
  on: boolean;
  port: number;
  /**
   * MaxGames is how many of the games that guests open may run at once.
   */
  maxGames: number;
}
/**
 * Terminals is how SSH stands.
 */
export interface Terminals {
  on: boolean;
  port: number;
  /**
   * MaxGames is how many of the games that guests open may run at once.
   */
  maxGames: number;
  /**
   * Fixed is set if its address was given when Parlor was started.
   */
  fixed?: boolean;
  /**
   * Address is the HOST:PORT that guests are given, Command what they type, and Fingerprint that of the host key.
   */
  address?: string;
  command?: string;
  fingerprint?: string;
  /**
   * Trouble says why it is off although it was to be on.
   */
  trouble?: string;
  /**
   * Games are those that guests have opened.
   */
  games: Summary[];
}
/**
 * Tiles is where maps get their pictures, and whom they thank.
 */
export interface Tiles {
  /**
   * URL has {z}, {x} and {y} in it. If it is empty, maps have only their pins.
   */
  url: string;
  credit: string;
}
/**
 * Underway is an outing that wants its organiser.
 */
export interface Underway {
  document: string;
  title: string;
  line: string;
  /**
   * Moved is set if the link that the players have leads elsewhere.
   */
  moved?: boolean;
}
/**
 * Up is a message from a page.
 */
export interface Up {
  t: "hello" | "do" | "pong" | "press" | "draft" | "showing" | "screen" | "report";
  token?: string;
  room?: string;
  id?: string;
  name?: string;
  args?: unknown;
  prompt?: string;
  text?: string;
  sent?: number;
  seat?: string;
  on?: boolean;
  condition?: Condition;
  report?: Report;
  /**
   * Since is when the page first connected, by its own calendar. Of two pages on one seat, the later keeps it.
   */
  since?: number;
  /**
   * Stamp is a reading of the page's own clock, in whole milliseconds.
   */
  stamp?: number;
}
/**
 * Version is what a document is or once was.
 */
export interface Version {
  revision: number;
  /**
   * SavedAt is in Unix milliseconds.
   */
  savedAt: number;
  /**
   * By is who saved it, unless it was the owner.
   */
  by?: string;
  /**
   * Assisted is set if that was an assistant.
   */
  assisted?: boolean;
  /**
   * Changes say how it differs from the one before. The oldest has none.
   */
  changes?: string[];
}
