import {
  bass,
  bell,
  calliope,
  chime,
  cymbal,
  droopingHorn,
  horn,
  knock,
  piano,
  slide,
  slideWhistle,
  snare,
  strings,
  thud,
  tick,
  typebar,
  vibes,
  woodblock,
} from "../../../../sound/instruments";
import type { Sound } from "../../../../sound/playing";
import type { Moment } from "./moments";

/** All that one look sounds like. There is no music between, since the table is thinking. */
type Soundtrack = Record<Moment | "tick", Sound>;

/** In seconds: from one card of a theory to the next, and until the table's answer is up. */
const [nextCard, answered] = [0.21, 0.9];
/** The same for the solution, and until the winner is named. */
const [nextSecret, named] = [0.84, 2.3];

const classic: Soundtrack = {
  join: (band) => band.hit(knock, "xx", 0.15),
  turn: (band) => band.play(bell, "E6", 0.1, 0, 0.5),
  steps: (band) => band.hit(knock, "oxox", 0.17),
  passage: (band) => band.hit(slide).play(piano, "A3 E3 C3 A2 . E4+A4", 0.1, 0.1, 0.7),
  suggestion: (band) => band.hit(slide, "ooo", nextCard).play(piano, "A3 C4 D#4+B4", nextCard),
  shown: (band) => band.hit(slide).play(chime, "B5 E5", 0.09, 0.2, 0.6),
  unanswered: (band) => band.play(piano, "A3 C4 D#4", nextCard).play(strings, "A2+E4+C5+F#5 - - -", 0.3, answered, 1.3),
  wrong: (band) =>
    band.play(piano, "E4 E4 E4", nextCard).hit(thud, "x", 0.1, answered).play(piano, "A1+Eb2+A2", 0.1, answered),
  mishap: (band) => band.play(chime, "C5 . F#4", 0.12),
  win: (band) =>
    band
      .play(piano, "A2+E4 F2+A4 E2+B4", nextSecret)
      .play(piano, "E4 A4 C#5 A2+E5+A5", 0.1, named)
      .play(strings, "A3+E4+C#5 - - - -", 0.3, named + 0.3),
  tick: (band) => band.hit(tick),
};

const circus: Soundtrack = {
  join: (band) => band.play(slideWhistle, "C5 -", 0.09),
  turn: (band) => band.play(calliope, "G5 C6", 0.09, 0, 0.8),
  steps: (band) => band.play(woodblock, "C5 G5 C5 G5", 0.16, 0, 0.5),
  passage: (band) => band.play(slideWhistle, "C4 - - G4 -", 0.13),
  suggestion: (band) => band.play(horn, "C4 E4 G4+Bb4", nextCard).hit(snare, "oox", nextCard),
  shown: (band) => band.hit(slide).play(calliope, "E5 C5", 0.09, 0.2),
  unanswered: (band) =>
    band.roll(snare, answered).hit(cymbal, "x", 0.1, answered).play(horn, "F4+B4+D5 - -", 0.2, answered),
  wrong: (band) => band.roll(snare, answered).play(droopingHorn, "D4 - B3 - G3 - - -", 0.14, answered),
  mishap: (band) => band.play(droopingHorn, "B3 - - -", 0.12),
  win: (band) =>
    band
      .roll(snare, named)
      .hit(thud, "xxx", nextSecret)
      .play(horn, "G4 C5 E5 C5+E5+G5 - - - -", 0.12, named)
      .hit(cymbal, "x", 0.1, named + 0.36),
  tick: (band) => band.play(woodblock, "G5", 0.1, 0, 0.6),
};

const conspiracy: Soundtrack = {
  join: (band) => band.hit(typebar, "xox.x", 0.07),
  turn: (band) => band.hit(typebar, "xo", 0.07).play(bell, "A6", 0.1, 0.16, 0.4),
  steps: (band) => band.hit(knock, "oooo", 0.18).play(bass, "D2 . A2", 0.18, 0, 0.6),
  passage: (band) => band.hit(slide).play(bass, "D3 C3 Bb2 A2", 0.13, 0.1),
  suggestion: (band) => band.hit(thud, "ooo", nextCard).play(vibes, "D4 F4 G#4+E5", nextCard, 0, 0.7),
  shown: (band) => band.hit(slide).play(vibes, "A4+D5", 0.1, 0.2, 0.5),
  unanswered: (band) => band.hit(thud, "ooo", nextCard).play(strings, "D3+G#3+F4+C#5 - - -", 0.3, answered, 1.4),
  wrong: (band) =>
    band.hit(typebar, "xoxxoxox", 0.08).hit(thud, "x", 0.1, answered).play(bass, "G#2 . D2", 0.15, answered),
  mishap: (band) => band.play(bass, "F2 . D2", 0.14).hit(thud, "o", 0.1, 0.28),
  win: (band) =>
    band
      .hit(thud, "xxx", nextSecret)
      .play(bass, "D2 F2 A2", nextSecret)
      .play(vibes, "A4 D5 E5 D4+F#4+B4+F#5", 0.12, named, 0.8)
      .play(strings, "D3+A3+F#4 - - - -", 0.3, named + 0.3),
  tick: (band) => band.hit(tick).hit(knock, "o"),
};

export const soundtracks = { "": classic, circus, conspiracy };
