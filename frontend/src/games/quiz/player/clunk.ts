let context: AudioContext | undefined;

/** The muffled sound of a press that came too early. The press itself is the touch that allows it. */
export function clunk(): void {
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  void context.resume().catch(() => undefined);
  const [tone, envelope, now] = [context.createOscillator(), context.createGain(), context.currentTime];
  // A phone's loudspeaker gives nothing of a lower note.
  tone.type = "triangle";
  tone.frequency.setValueAtTime(320, now);
  tone.frequency.exponentialRampToValueAtTime(140, now + 0.12);
  envelope.gain.setValueAtTime(0.5, now);
  envelope.gain.exponentialRampToValueAtTime(0.001, now + 0.14);
  tone.connect(envelope).connect(context.destination);
  tone.start(now);
  tone.stop(now + 0.14);
}
