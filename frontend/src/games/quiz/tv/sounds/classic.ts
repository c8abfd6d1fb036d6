import { bass, bell, brush, chime, knock, piano, slide, strings, tick, woodblock } from "../../../../sound/instruments";
import { barOf } from "../../../../sound/loop";
import type { Soundtrack } from "./soundtrack";

const beat = 0.3;
const tune =
  "A5 - F5 G5 A5 - | Bb5 - G5 - D5 - | G5 - E5 F5 G5 C6 | A5 - - - . . | A5 - D6 - C6 A5 | Bb5 - D5 - G5 F5 | E5 - G5 - Bb5 E5 | F5 - - - . .";
const roots = "F2 | G2 | C3 | F2 | D3 | G2 | C3 | F2";
const chords = "A3+C4 | Bb3+D4 | Bb3+E4 | A3+C4 | A3+F4 | Bb3+D4 | Bb3+E4 | A3+C4";

/** A drawing room: a service bell, a piano and a music box. */
export const classic: Soundtrack = {
  join: (band) => band.hit(knock, "xx", 0.15),
  round: (band) => band.play(piano, "F3 C4 F4 A4 C5 . Bb3+D4+G5 . C4+E4+G5 . F3+C4+A4+F5", 0.11),
  pick: (band) => band.hit(slide),
  wager: (band) =>
    band
      .play(strings, "D3+A3+F4 - - - - E3+Bb3+G4 - - - - - -", 0.14)
      .play(piano, "D5 F5 A5 D6 . . . . C#3+A3+E5+A5", 0.09)
      .play(bell, "A5", 0.1, 0.72, 0.6),
  buzz: (band) => band.play(bell, "E6"),
  right: (band) => band.play(chime, "F5 A5 C6 F6", 0.08),
  wrong: (band) => band.play(woodblock, "A3 . F3", 0.09),
  timeUp: (band) => band.play(chime, "C5 . A4 . F4", 0.11),
  tick: (band) => band.hit(tick),
  standings: (band) => band.play(piano, "C5 D5 E5 . Bb3+D4+F5 . . C4+E4+G5 . . F3+C4+A5", 0.1),
  final: (band) => band.play(bell, "D4 . . A3 . . D4", 0.25).play(strings, "D3+A3+F4 - - - - - - - - -", 0.25),
  lockIn: (band) => band.play(woodblock, "C6", 0.1, 0, 0.5).play(chime, "F6", 0.1, 0.06, 0.4),
  spotlight: (band) => band.play(piano, "C3 G3 C3 G3 C3 G3 C3 G3 C3+G3+E4+Bb4", 0.07, 0, 0.7),
  podium: (band) =>
    band
      .play(piano, "F3+A4 . . . . . G3+C5 . . . . . C3+G4 A4 Bb4 C5 D5 E5 F2+F3+C5+F5 . A5 C6 F6", 0.1)
      .play(chime, "F6 A6 C7", 0.1, 2.3, 0.6)
      .play(strings, "F3+C4+A4 - - - - - -", 0.3, 1.8),
  callout: (band) => band.hit(knock, "xxx", 0.12).play(strings, "D3+G#3+F4 - - - - - -", 0.16, 0.36, 1.4),
  caught: (band) =>
    band.play(piano, "G2+G3+Bb3 . F#2+F#3+A3 . . D2+D3+G#3+F4", 0.13, 0, 1.2).play(bell, "D4", 0.1, 0.65, 0.6),
  cleared: (band) => band.play(piano, "Bb3+D4+F4 . . F3+C4+A4", 0.13).play(chime, "C6 F6 A6", 0.09, 0.45, 0.6),
  card: (band) => band.hit(slide).play(chime, "C6 G6", 0.07, 0.18, 0.7),
  think: {
    bar: 6 * beat,
    play: (band, bar) =>
      band
        .play(chime, barOf(tune, bar), beat, 0, 0.45)
        .play(bass, barOf(roots, bar), beat, 0, 0.5)
        .play(piano, `. . ${barOf(chords, bar)} . ${barOf(chords, bar)}`, beat, 0, 0.3)
        .hit(brush, ". . o . o .", beat),
  },
};
