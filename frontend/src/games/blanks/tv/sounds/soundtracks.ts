import {
  bass,
  bell,
  brush,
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
import { barOf, type Loop } from "../../../../sound/loop";
import type { Sound } from "../../../../sound/playing";
import type { Moment } from "./moments";

/** All that one look sounds like. */
interface Soundtrack extends Record<Moment | "tick", Sound> {
  /** Runs while everyone chooses their cards. That can take minutes, so it has no tune to tire of. */
  think: Loop;
}

/** When a turning card shows its face, in seconds. */
const faceUp = 0.7;

const classic: Soundtrack = {
  join: (band) => band.hit(knock, "xx", 0.15),
  deal: (band) => band.hit(slide).play(piano, "C4 F4 A4 . Bb3+E4+C5", 0.1, 0.15),
  played: (band) => band.play(woodblock, "A5", 0.1, 0, 0.5),
  shuffle: (band) => band.hit(brush, "xxxxxxxx..xxxxxxxx", 0.04).play(bell, "F6", 0.1, 0.85, 0.6),
  turn: (band) => band.hit(slide).play(chime, "C6 F6", 0.07, faceUp, 0.7),
  judge: (band) => band.play(piano, "D4+F4+A4 . . C4+E4+Bb4", 0.14),
  trophy: (band) => band.play(piano, "C4 F4 A4 F3+C5+F5", 0.1).play(chime, "A5 C6 F6", 0.08, 2.1, 0.7),
  champion: (band) =>
    band
      .play(piano, "C4 C4 C4 F3+F4 . A4 . F3+C5 . . Bb3+D5 . C4+E5 . F2+F3+A4+F5", 0.12)
      .play(strings, "F3+C4+A4 - - - -", 0.3, 1.6)
      .play(chime, "F6 A6 C7", 0.1, 2, 0.6),
  mishap: (band) => band.play(chime, "A4 . E4", 0.12),
  tick: (band) => band.hit(tick),
  think: {
    bar: 2.4,
    play: (band, bar) =>
      band
        .play(bass, barOf("F2 C3 | D2 A2 | G2 D3 | C3 G2 | A2 E2 | D3 A2 | Bb2 G2 | C3 E2", bar), 1.2, 0, 0.4)
        .play(piano, barOf("A3+E4 | A3+F4 | Bb3+F4 | Bb3+E4 | C4+G4 | C4+F4 | D4+F4 | Bb3+E4", bar), 0.6, 0.6, 0.25)
        .hit(brush, ".o.o", 0.6),
  },
};

const circus: Soundtrack = {
  join: (band) => band.play(slideWhistle, "C5 -", 0.09),
  deal: (band) => band.play(horn, "G4 . G4 E4+C5 - -", 0.09).hit(snare, "o.ox", 0.09),
  played: (band) => band.play(woodblock, "E5 A5", 0.06, 0, 0.6),
  shuffle: (band) => band.play(calliope, "C5 G5 D5 A5 E5 B5 G5 C6 -", 0.07, 0, 1.3),
  turn: (band) => band.roll(snare, faceUp).hit(thud, "o", 0.1, faceUp).hit(cymbal, "o", 0.1, faceUp),
  judge: (band) => band.play(horn, "E4+G4 - F4+A4 - F4+B4 - - -", 0.11),
  trophy: (band) =>
    band
      .play(horn, "E4+G4+C5 . G4+C5+E5 - - - -", 0.1)
      .hit(cymbal, "x", 0.1, 0.2)
      .play(slideWhistle, "G4 - -", 0.2, 1.3),
  champion: (band) =>
    band
      .play(horn, "G4 G4 G4 E4+C5 - G4+E5 - C5+G5 - - A4+F5 B4+G5 E5+G5+C6 - - - - -", 0.13)
      .play(bass, ". . . C3 . G2 . C3 . . F2 G2 C3", 0.13)
      .hit(cymbal, "...x........x", 0.13),
  mishap: (band) => band.play(droopingHorn, "C4 - A3 - - -", 0.12),
  tick: (band) => band.play(woodblock, "G5", 0.1, 0, 0.6),
  think: {
    bar: 1.5,
    play: (band, bar) => {
      const chord = barOf("E4+G4 | E4+A4 | F4+G4 | F4+B4 | F4+A4 | E4+G4 | F4+B4 | E4+C5", bar);
      band
        .play(bass, barOf("C3 | A2 | D3 | G2 | F2 | C3 | G2 | C3", bar), 0.5, 0, 0.45)
        .play(calliope, `. . ${chord} . ${chord}`, 0.25, 0, 0.3);
    },
  },
};

const conspiracy: Soundtrack = {
  join: (band) => band.hit(typebar, "xox.x", 0.07),
  deal: (band) => band.hit(typebar, "xoxx.xox", 0.07).play(bell, "A6", 0.1, 0.65, 0.6),
  played: (band) => band.hit(knock),
  shuffle: (band) => band.hit(slide, "x.x", 0.15).play(bass, "D2 F2 G#2", 0.16, 0.3),
  turn: (band) => band.hit(slide).hit(thud, "x", 0.1, faceUp).play(vibes, "D5+G#5", 0.1, faceUp, 0.5),
  judge: (band) => band.play(strings, "D3+A3+F4 - - E3+Bb3+G4 - - -", 0.2, 0, 1.3),
  trophy: (band) => band.hit(thud).play(vibes, "D4 A4 D5 F#5", 0.09, 0.15).play(bell, "A6", 0.1, 2.2, 0.6),
  champion: (band) =>
    band
      .hit(thud, "x..x..x", 0.13)
      .play(bass, "A2 . C#3 . D2+D3", 0.13, 0.9)
      .play(vibes, "A4 B4 C#5 E5 D4+F#4+A4+E5", 0.13, 0.9, 0.8)
      .play(strings, "D3+A3+F#4 - - - -", 0.3, 1.4),
  mishap: (band) => band.play(bass, "A2 . Eb2", 0.14).hit(thud, "o", 0.1, 0.28),
  tick: (band) => band.hit(tick).hit(knock, "o"),
  think: {
    bar: 2.6,
    play: (band, bar) =>
      band
        .play(
          bass,
          barOf("D2 . F2 A2 | Bb2 . A2 . | G2 . Bb2 G#2 | A2 . E2 . | D2 E2 F2 . | A2 . . C#2", bar),
          0.65,
          0,
          0.5,
        )
        .play(vibes, barOf("F4+E5 | . | Bb4+E5 | . | A4+F5 | .", bar), 0.65, 0.65, 0.25)
        .hit(brush, ".o.o", 0.65),
  },
};

export const soundtracks = { "": classic, circus, conspiracy };
