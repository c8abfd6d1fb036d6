// Generated from the Go types by build/types. Do not edit.

/**
 * Each command's arguments, by its name.
 */
export interface Commands {}
/**
 * Chance is a way to win time back.
 */
export interface Chance {
  tries: number;
  bonus_sec: number;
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
 * Final is the last puzzle, and the show that follows it.
 */
export interface Final {
  answers: string[];
  hint: string;
  /**
   * Loading, Banner, Speech, Reveal and Postscript are shown in that order.
   */
  loading: string[];
  banner: string;
  speech: string;
  reveal: string;
  postscript: string;
  /**
   * Photo shows where the treasure is, and Spot where on it to draw a ring.
   */
  photo: string;
  spot?: Spot;
  /**
   * Laugh names a recording. Without one, the phones make a laugh up.
   */
  laugh: string;
}
/**
 * Spot is a point on a picture, in percent from its left and its top.
 */
export interface Spot {
  x: number;
  y: number;
}
/**
 * Finding is something to be said of one value.
 */
export interface Finding {
  /**
   * Path leads to it in the JSON, as in "stations[0].answers".
   */
  path: string;
  message: string;
}
/**
 * Hunt is stored as it is written in a file.
 */
export interface Hunt {
  name: string;
  language: "en" | "cs" | "de";
  settings: Settings;
  stations: Station[];
  quiz: Question[];
  /**
   * Pictures are the files that the rest may name. The villain's recorded laugh is among them.
   */
  pictures?: Picture[];
}
/**
 * Settings are the clock, the story and the look. Times are in seconds.
 */
export interface Settings {
  villain: string;
  face: Face;
  /**
   * TeamName is that of the team that everyone joins at first.
   */
  team_name: string;
  time_limit_sec: number;
  /**
   * HintPenalty is the cost of a station's first, second and third hint. The last stands for any that are missing.
   */
  hint_penalty_sec: number[];
  freeze_sec: number;
  /**
   * LowTime is the time left from which the villain gloats, and the players may win time back.
   */
  low_time_sec: number;
  dice: Chance;
  quiz: Chance;
  /**
   * RequireArrival keeps a task hidden until the team is at its station.
   */
  require_arrival: boolean;
  intro: Intro;
  /**
   * Taunts follow a wrong answer, and Cheers a right one. Where there are none, Parlor has its own.
   */
  taunts: string[];
  cheers: string[];
  low_time_text: string;
  time_up_text: string;
  final: Final;
  colors: Colors;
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
 * Station is a place, a way to find it, and a task.
 */
export interface Station {
  /**
   * ID is what the teams' progress is kept under.
   */
  id: string;
  title: string;
  /**
   * Icon is an emoji.
   */
  icon: string;
  /**
   * Disabled keeps a station for later.
   */
  disabled?: boolean;
  lat?: number;
  lng?: number;
  /**
   * Radius is how near a phone must come, in metres. Code does instead: it is printed on the station's card.
   */
  radius: number;
  code: string;
  nav: "map" | "photo" | "text";
  /**
   * NavText tells the way, and NavPhoto shows the place.
   */
  nav_text: string;
  nav_photo?: string;
  task: string;
  picture?: string;
  tool?: "" | "mirror" | "compass" | "morse" | "red_filter" | "alarm";
  /**
   * Morse is the word that the receiver plays.
   */
  morse?: string;
  answers: string[];
  hints: string[];
  /**
   * Success is the villain's line for the right answer, and Letter the team's reward.
   */
  success?: string;
  letter: string;
  /**
   * Prepare and Print are for the organiser alone.
   */
  prepare?: string;
  print?: Printable;
}
/**
 * Printable holds the words of what is to be printed for a station.
 */
export interface Printable {
  mirror?: string;
  directions?: string;
  key_tag?: string;
  /**
   * Pegs is a word, which is printed a letter to a peg.
   */
  pegs?: string;
  /**
   * Secret is hidden under red scribbles.
   */
  secret?: string;
}
/**
 * Question wins time back.
 */
export interface Question {
  q: string;
  o: string[];
  /**
   * Answer counts the options from 0. It is [Unanswered] until one is marked.
   */
  a: number;
}
/**
 * Picture gives a file of the library the name by which a definition knows it.
 */
export interface Picture {
  name: string;
  media: string;
  /**
   * Sound is set for a recording.
   */
  sound?: boolean;
}
/**
 * Limits are the bounds of a definition. Those of texts count characters.
 */
export interface Limits {
  stations: number;
  questions: number;
  pictures: number;
  hints: number;
  options: number;
  /**
   * List is for any other list.
   */
  list: number;
  /**
   * Word is for codes and icons, Name for titles and answers, Line for a remark, and Text for a task or a letter.
   */
  word: number;
  name: number;
  line: number;
  text: number;
  timeLimit: Range;
  seconds: Range;
  tries: Range;
  radius: Range;
}
/**
 * Range is the least and the most of a number.
 */
export interface Range {
  min: number;
  max: number;
}
/**
 * Outline is a hunt on the library's page.
 */
export interface Outline {
  villain: string;
  face: Face;
  colors: Colors;
  /**
   * Icons are those of the stations that are played.
   */
  icons: string[];
  metres: number;
  minutes: number;
  problems: number;
}
/**
 * Papers is what the printables need besides the definition.
 */
export interface Papers {
  /**
   * Cards has the QR of each station, by its id. It holds the place code alone, so that no address can outdate it.
   */
  cards: {
    [k: string]: QR;
  };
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
 * Preview is a file as it would be imported.
 */
export interface Preview {
  outline: Outline;
  /**
   * Titles are those of its stations. Places is set if it has nothing else, and so adds them to a hunt that is there.
   */
  titles: string[];
  places?: boolean;
  /**
   * Changed is what had to be clamped or skipped.
   */
  changed?: Finding[];
  problems: Finding[];
}
/**
 * Review is what the editor is told of a hunt.
 */
export interface Review {
  problems: Finding[];
  /**
   * Changed says where the stored hunt differs from the one that was sent.
   */
  changed?: Finding[];
  advice?: Finding[];
  metres: number;
  limits: Limits;
  /**
   * Codes are the stations' place codes, by their ids. A new one has CodeLength of the CodeLetters.
   */
  codes: {
    [k: string]: string;
  };
  codeLetters: string;
  codeLength: number;
}
