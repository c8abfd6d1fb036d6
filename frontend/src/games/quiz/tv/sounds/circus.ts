import {
  bass,
  calliope,
  cymbal,
  droopingHorn,
  horn,
  slideWhistle,
  snare,
  thud,
  woodblock,
} from "../../../../sound/instruments";
import { barOf } from "../../../../sound/loop";
import type { Soundtrack } from "./soundtrack";

const beat = 0.2;
const tune =
  "G5 . E5 G5 A5 G5 E5 . | F5 . D5 F5 B5 - - . | F5 . D5 F5 A5 G5 F5 . | E5 D#5 E5 G5 C6 - - . | C6 . A5 C6 D6 C6 A5 . | G5 . E5 G5 C6 - G5 . | F#5 G5 A5 G5 F5 . D5 . | C5 . G5 . C6 . . .";
const oom =
  "C3 . . . G2 | D3 . . . G2 | D3 . . . G2 | C3 . . . G2 | F2 . . . C3 | C3 . . . G2 | D3 . . . G2 | C3 . G2 . C3";
const pah = "E4+G4 | F4+B4 | F4+B4 | E4+G4 | F4+A4 | E4+G4 | F4+B4 | E4+G4";

/** A big top: horns, a drum roll and a steam organ. */
export const circus: Soundtrack = {
  join: (band) => band.play(slideWhistle, "C5 -", 0.09),
  round: (band) =>
    band
      .play(horn, "G4 G4 G4 C5 - - E5 - C5 E4+C5+G5 - - - - -", 0.1, 0, 1.3)
      .hit(snare, "xoo x.. x.o x", 0.1)
      .hit(cymbal, "x", 0.1, 0.9),
  pick: (band) => band.play(slideWhistle, "G4 - -", 0.11).hit(snare, "o", 0.1, 0.33),
  wager: (band) => band.roll(snare, 0.8).play(horn, "C4+G4+E5 . C4+A4+F5 - - - - -", 0.1, 0.8).hit(cymbal, "x", 0.1, 1),
  buzz: (band) => band.play(horn, "A4+D#5 . A4+D#5 -", 0.07, 0, 1.7),
  right: (band) => band.play(horn, "E4+G4+C5 . G4+C5+E5 - - - -", 0.08).hit(cymbal, "o", 0.1, 0.16),
  wrong: (band) => band.play(droopingHorn, "Bb3 - G#3 - - - -", 0.11),
  timeUp: (band) => band.hit(snare, "xx", 0.11).hit(thud, "x", 0.1, 0.3).hit(cymbal, "o", 0.1, 0.3),
  tick: (band) => band.play(woodblock, "G5", 0.1, 0, 0.6),
  standings: (band) =>
    band.play(calliope, "C6 B5 A5 G5 F5 E5 D5 . B4+G5 . C5+E5+C6 - -", 0.09, 0, 1.4).play(bass, "G2 . C3", 0.09, 0.72),
  final: (band) =>
    band
      .roll(snare, 1.2)
      .play(horn, "C4+Eb4+G4 - C#4+E4+G#4 - D4+F4+B4 - - - - -", 0.14, 1.2)
      .hit(thud, "x.x.x", 0.14, 1.2),
  lockIn: (band) => band.play(woodblock, "C5 G5", 0.06, 0, 0.6),
  spotlight: (band) => band.roll(snare, 1.1).hit(thud, "o", 0.1, 1.1),
  podium: (band) =>
    band
      .roll(snare, 1.3)
      .play(horn, "G4 C5 E5 C5+G5 - E5 C5+G5 - - F5+A5 - F5+B5 - E5+G5+C6 - - - - - - -", 0.12, 1.3)
      .play(bass, ". . . C3 . . G2 . . F2 . G2 . C3", 0.12, 1.3)
      .hit(cymbal, "x............x", 0.12, 1.3),
  callout: (band) => band.play(slideWhistle, "C5 - C5 -", 0.09).roll(snare, 1, 0.4),
  caught: (band) => band.hit(cymbal).hit(thud).play(droopingHorn, "C4 - B3 - Bb3 - A3 - - - - -", 0.13, 0.25),
  cleared: (band) => band.play(calliope, "C5 E5 G5 C6 . G5 E5+C6 - -", 0.09, 0, 1.4).hit(cymbal, "o", 0.1, 0.54),
  card: (band) => band.hit(snare, "oox", 0.06).play(horn, "G4+C5+E5 - -", 0.08, 0.18),
  think: {
    bar: 8 * beat,
    play: (band, bar) =>
      band
        .play(calliope, barOf(tune, bar), beat, 0, 0.6)
        .play(bass, barOf(oom, bar), beat, 0, 0.55)
        .play(horn, `. . ${barOf(pah, bar)} . . . ${barOf(pah, bar)}`, beat, 0, 0.3),
  },
};
