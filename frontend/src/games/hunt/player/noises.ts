import { output } from "../../../sound/output";

/** Sounds a note, which goes through the pitches in turn and then through the filters, after a delay in seconds. */
function sound(wave: OscillatorType, pitches: number[], seconds: number, delay = 0, formants: number[] = []): void {
  const out = output();
  // Notes given to a context that may not play yet would all come at once when it does.
  if (out?.context.state !== "running") return;
  const { context, node } = out;
  const [start, voice, level] = [context.currentTime + delay, context.createOscillator(), context.createGain()];
  voice.type = wave;
  voice.frequency.setValueCurveAtTime(pitches, start, seconds);
  level.gain.setValueAtTime(0, start);
  level.gain.setTargetAtTime(formants.length > 0 ? 3 : 0.9, start, 0.006);
  level.gain.setTargetAtTime(0, start + seconds - 0.03, 0.008);
  for (const frequency of formants) {
    const throat = Object.assign(context.createBiquadFilter(), { type: "bandpass" });
    [throat.frequency.value, throat.Q.value] = [frequency, 6];
    voice.connect(throat).connect(level);
  }
  if (formants.length === 0) voice.connect(level);
  level.connect(node);
  voice.start(start);
  voice.stop(start + seconds + 0.05);
}

export const beep = (seconds: number) => sound("sine", [760, 760], seconds);

export const siren = (seconds: number) => sound("square", [600, 1200, 600, 1200, 600, 1200, 600], seconds);

/** One fit of laughter, never quite the same: a buzz, shaped as a throat shapes "ah". It returns its seconds. */
export function laugh(): number {
  const top = 170 + 70 * Math.random();
  sound("sawtooth", [top * 0.6, top * 0.9, top], 0.4, 0, [450, 850]);
  let at = 0.48;
  for (let ha = 0, count = 5 + 4 * Math.random(); ha < count; ha++) {
    const pitch = top * 0.94 ** ha;
    sound("sawtooth", [pitch * 1.15, pitch * 0.85], 0.14, at, [760, 1200, 2600]);
    at += 0.2 + 0.006 * ha;
  }
  return at;
}
