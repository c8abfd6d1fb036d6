import { bass, bell, brush, knock, slide, strings, thud, tick, typebar, vibes } from "../../../../sound/instruments";
import { barOf } from "../../../../sound/loop";
import type { Soundtrack } from "./soundtrack";

const beat = 0.19;
const tune =
  ". . . . . A4 D5 - - E5 - F5 | E5 - - - - - . . . . . . | . . . . . Bb4 D5 - - F5 - G#5 | A5 - - - - - . . . C#5 - -";
const walk = "D2 F2 A2 G#2 | A2 E2 C#3 A2 | G2 Bb2 D3 Bb2 | A2 G2 F2 E2";

/** An office after hours: a typewriter, a rubber stamp and a double bass. */
export const conspiracy: Soundtrack = {
  join: (band) => band.hit(typebar, "xox.x", 0.07),
  round: (band) =>
    band.play(bass, "D2 . F2 . G#2 A2", 0.16).play(vibes, "D4+F4+A4+E5", 0.1, 0.8, 0.7).hit(brush, "x.xx.x", 0.16),
  pick: (band) => band.hit(slide).hit(typebar, "xo", 0.07, 0.3),
  wager: (band) =>
    band
      .hit(thud, "x.x...x", 0.13)
      .play(strings, "D3+A3 - F3+C4 - - - G#3+D4+G#4 - - - - - - - - -", 0.13, 0, 1.6)
      .play(vibes, "G#5+D6", 0.1, 0.78, 0.6),
  buzz: (band) => band.hit(typebar).play(bell, "A6", 0.1, 0.03, 0.8),
  right: (band) => band.hit(thud).play(vibes, "A4 D5 F#5 A5", 0.07, 0.1),
  wrong: (band) => band.hit(thud).play(bass, "G#2 . D2+D3", 0.1, 0.05, 1.2),
  timeUp: (band) => band.play(vibes, "F5 E5 G#4+D5", 0.16).hit(knock, "x", 0.1, 0.32),
  tick: (band) => band.hit(tick).hit(knock, "o"),
  standings: (band) => band.hit(typebar, "xoxx.xox.xxo", 0.07).play(bell, "A6", 0.1, 0.9, 0.6).hit(slide, "x", 0.1, 1),
  final: (band) => band.hit(thud, "xo....xo....xo", 0.17).play(strings, "D3+Eb4+A4 - - - - - - - - -", 0.26, 0, 1.4),
  lockIn: (band) => band.hit(knock).hit(typebar, "o", 0.1, 0.05),
  spotlight: (band) => band.hit(thud, "o").hit(typebar, "xoxo.xxo.ox", 0.07, 0.3),
  podium: (band) =>
    band
      .hit(thud, "o.....o.....x", 0.11)
      .play(bass, "A2 . B2 . C#3 . D2+D3", 0.11, 1.4)
      .play(vibes, "D4 F#4 A4 B4 E5 . D4+F#4+B4+E5+A5", 0.11, 1.4, 0.8)
      .play(strings, "D3+A3+F#4 - - - - -", 0.3, 2),
  callout: (band) =>
    band.hit(knock, "xxx", 0.11).play(bass, "D2 Eb2 D2 Eb2", 0.18, 0.4).play(vibes, "G#4+D5", 0.1, 1.1, 0.7),
  caught: (band) =>
    band.hit(thud, "x.x..x", 0.13).play(strings, "F3+C4 - E3+B3 - - D3+G#3+D4 - - - - - -", 0.13, 0, 1.6),
  cleared: (band) =>
    band.hit(thud).play(vibes, "G4+B4+E5 . . F#4+A4+D5", 0.13, 0.15, 0.8).play(bass, "A2 . . D2", 0.13, 0.15),
  card: (band) => band.hit(slide).hit(knock, "x", 0.1, 0.25).play(vibes, "A5", 0.1, 0.25, 0.6),
  think: {
    bar: 12 * beat,
    play: (band, bar) =>
      band
        .play(vibes, barOf(tune, bar), beat, 0, 0.5)
        .play(bass, barOf(walk, bar), 3 * beat, 0, 0.65)
        .hit(brush, "o.. x.o o.. x.o", beat),
  },
};
