/** One layer of a sound. Times are in seconds. */
export interface Layer {
  wave: OscillatorType | "noise";
  level: number;
  /** A multiple of the note's pitch, or for a drum, hertz. For noise it is the middle of the band that is heard. */
  pitch: number;
  /** What the pitch has been multiplied by at the end. */
  glide?: number;
  attack?: number;
  /** How long it rings. Without it, it is held for as long as the note. */
  decay?: number;
  /** Overtones above this multiple of the pitch are softened. */
  bright?: number;
  /** The depth of the vibrato, in cents. */
  vibrato?: number;
}

export type Instrument = readonly Layer[];

const partial = (pitch: number, level: number, decay: number): Layer => ({ wave: "sine", pitch, level, decay });

// With a pitch.
export const bell: Instrument = [
  partial(1, 0.5, 1.8),
  partial(1.004, 0.25, 1.6),
  partial(2.76, 0.22, 0.9),
  partial(5.4, 0.1, 0.35),
];
export const chime: Instrument = [partial(1, 0.4, 0.9), partial(2, 0.1, 0.5), partial(4.01, 0.06, 0.2)];
export const piano: Instrument = [
  { wave: "triangle", pitch: 1, level: 0.26, decay: 1.5 },
  partial(2.002, 0.09, 0.9),
  partial(3.006, 0.04, 0.5),
  partial(4.02, 0.02, 0.2),
];
export const vibes: Instrument = [{ ...partial(1, 0.3, 2), vibrato: 9 }, partial(4, 0.05, 0.5)];
export const bass: Instrument = [
  { wave: "triangle", pitch: 1, level: 0.5, decay: 0.8 },
  { wave: "sawtooth", pitch: 1, level: 0.16, decay: 0.35, bright: 7 },
];
export const woodblock: Instrument = [partial(1, 0.8, 0.16), partial(2.6, 0.35, 0.07), partial(4.3, 0.15, 0.04)];
export const horn: Instrument = [
  { wave: "sawtooth", pitch: 1, level: 0.11, attack: 0.03, bright: 5, vibrato: 10 },
  { wave: "sawtooth", pitch: 1.005, level: 0.09, attack: 0.04, bright: 4 },
];
export const droopingHorn: Instrument = [
  { wave: "sawtooth", pitch: 1, level: 0.3, attack: 0.05, bright: 5, glide: 0.9, vibrato: 35 },
];
export const calliope: Instrument = [
  { wave: "triangle", pitch: 1, level: 0.17, attack: 0.02, vibrato: 14 },
  { wave: "sine", pitch: 2.006, level: 0.06, attack: 0.03 },
];
export const slideWhistle: Instrument = [
  { wave: "sine", pitch: 1, level: 0.22, attack: 0.03, glide: 2.4, vibrato: 25 },
];
export const strings: Instrument = [
  { wave: "sawtooth", pitch: 0.997, level: 0.06, attack: 0.25, bright: 4, vibrato: 12 },
  { wave: "sawtooth", pitch: 1.004, level: 0.06, attack: 0.35, bright: 3 },
];

// Without one.
export const thud: Instrument = [
  { ...partial(150, 0.9, 0.3), glide: 0.3 },
  { wave: "noise", pitch: 400, level: 0.6, decay: 0.1 },
];
export const knock: Instrument = [
  { ...partial(210, 0.7, 0.12), glide: 0.7 },
  { wave: "noise", pitch: 900, level: 0.5, decay: 0.04 },
];
export const snare: Instrument = [{ wave: "noise", pitch: 2600, level: 0.55, decay: 0.14 }, partial(190, 0.18, 0.08)];
export const cymbal: Instrument = [{ wave: "noise", pitch: 7500, level: 0.4, decay: 1.6 }];
export const brush: Instrument = [{ wave: "noise", pitch: 6500, level: 0.12, attack: 0.01, decay: 0.12 }];
export const slide: Instrument = [{ wave: "noise", pitch: 900, level: 0.6, attack: 0.14, decay: 0.3, glide: 5 }];
export const typebar: Instrument = [{ wave: "noise", pitch: 3200, level: 1, decay: 0.05 }, partial(420, 0.25, 0.04)];
export const tick: Instrument = [partial(1900, 0.35, 0.04), { wave: "noise", pitch: 4000, level: 0.3, decay: 0.02 }];
