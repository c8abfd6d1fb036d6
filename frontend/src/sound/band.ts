import type { Instrument, Layer } from "./instruments";
import { notesOf } from "./notes";
import { noise, type Output } from "./output";

const silent = 0.0001;
const release = 0.07;
const vibratoRate = 5.6;
const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Plays instruments into an output. Its times are seconds from its start. */
export class Band {
  constructor(
    private readonly output: Output,
    private readonly start = output.context.currentTime + 0.01,
  ) {}

  /** Plays a tune, in the notation of {@link notesOf}, with a beat of that length. */
  play(instrument: Instrument, tune: string, beat = 0.1, at = 0, level = 1): this {
    for (const note of notesOf(tune)) {
      for (const layer of instrument) this.sound(layer, note.pitch, at + note.at * beat, note.length * beat, level);
    }
    return this;
  }

  /** Strikes a drum once for each "x" of a pattern, softly for each "o". Anything else but a space is a rest. */
  hit(drum: Instrument, pattern = "x", beat = 0.1, at = 0): this {
    Array.from(pattern.replace(/ /g, "")).forEach((stroke, place) => {
      const level = stroke === "x" ? 1 : stroke === "o" ? 0.45 : 0;
      for (const layer of level ? drum : []) this.sound(layer, 1, at + place * beat, beat, level);
    });
    return this;
  }

  /** A roll that swells. */
  roll(drum: Instrument, seconds: number, at = 0): this {
    for (let time = 0; time < seconds; time += 0.045) {
      for (const layer of drum) this.sound(layer, 1, at + time, 0, 0.2 + (0.5 * time) / seconds);
    }
    return this;
  }

  private sound(layer: Layer, pitch: number, at: number, length: number, level: number): void {
    const { context, node } = this.output;
    const from = this.start + at;
    const risen = from + (layer.attack ?? 0.003);
    const until = layer.decay ? risen + layer.decay : Math.max(risen, from + length - release / 2) + release;
    const hertz = pitch * layer.pitch;

    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(layer.level * level, risen);
    if (!layer.decay) envelope.gain.setValueAtTime(layer.level * level, until - release);
    envelope.gain.exponentialRampToValueAtTime(silent, until);

    const filter = context.createBiquadFilter();
    const { source, frequency } =
      layer.wave === "noise" ? this.hiss(filter) : this.tone(layer, layer.wave, from, until);
    if (layer.wave !== "noise") filter.frequency.value = Math.min(hertz * (layer.bright ?? 20), context.sampleRate / 2);
    frequency.setValueAtTime(hertz, from);
    if (layer.glide) frequency.exponentialRampToValueAtTime(hertz * layer.glide, until);

    source.connect(filter).connect(envelope).connect(node);
    source.start(from);
    source.stop(until);
  }

  private hiss(filter: BiquadFilterNode) {
    const { context } = this.output;
    const source = context.createBufferSource();
    source.buffer = hisses.get(context) ?? noise(context, 2);
    hisses.set(context, source.buffer);
    filter.type = "bandpass";
    return { source, frequency: filter.frequency };
  }

  private tone({ vibrato }: Layer, wave: OscillatorType, from: number, until: number) {
    const { context } = this.output;
    const source = context.createOscillator();
    source.type = wave;
    if (vibrato) {
      const [wobble, depth] = [context.createOscillator(), context.createGain()];
      wobble.frequency.value = vibratoRate;
      depth.gain.value = vibrato;
      wobble.connect(depth).connect(source.detune);
      wobble.start(from);
      wobble.stop(until);
    }
    return { source, frequency: source.frequency };
  }
}
