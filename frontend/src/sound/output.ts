import { signal } from "@preact/signals";

declare global {
  interface Window {
    webkitAudioContext?: typeof AudioContext;
  }
}

/** Where sounds are played into. */
export interface Output {
  context: BaseAudioContext;
  node: GainNode;
}

/** Whether the browser allows no sound until someone has touched the page. */
export const blocked = signal(false);

const roomSeconds = 1.4;
const echo = 0.16;
let opened: Output | undefined;

/** The page's one way out to its loudspeakers, opened when it is first wanted. Some browsers have none. */
export function output(): Output | undefined {
  const Context = window.AudioContext ?? window.webkitAudioContext;
  if (opened || !Context) return opened;
  const context = new Context();
  const note = () => {
    blocked.value = context.state === "suspended";
  };
  context.onstatechange = note;
  // A context that is allowed to run still takes a moment to start.
  setTimeout(note, 1500);
  const wake = () => void context.resume().catch(() => undefined);
  onGesture(wake);
  wake();
  opened = inRoom(context);
  return opened;
}

/** Calls back on everything that a browser takes as leave to make a sound. */
export function onGesture(listener: () => void): () => void {
  const gestures = ["click", "keydown", "touchend"];
  for (const name of gestures) window.addEventListener(name, listener, true);
  return () => {
    for (const name of gestures) window.removeEventListener(name, listener, true);
  };
}

/** Gives sounds a little of a room's echo, and keeps several at once from clipping. */
function inRoom(context: BaseAudioContext): Output {
  const [node, wet, room] = [context.createGain(), context.createGain(), context.createConvolver()];
  const limiter = context.createDynamicsCompressor();
  room.buffer = noise(context, roomSeconds, (progress) => (1 - progress) ** 4);
  wet.gain.value = echo;
  limiter.threshold.value = -10;
  limiter.ratio.value = 12;
  node.connect(limiter);
  node.connect(room).connect(wet).connect(limiter);

  // The limiter adds gain of its own, and lets the start of a stroke through. That is rounded off.
  const [headroom, ceiling] = [context.createGain(), context.createWaveShaper()];
  headroom.gain.value = 0.35;
  ceiling.curve = Float32Array.from({ length: 513 }, (_, at) => Math.tanh(2 * (at / 256 - 1)));
  limiter.connect(headroom).connect(ceiling).connect(context.destination);
  return { context, node };
}

/** White noise, shaped over its length from 0 to 1. */
export function noise(context: BaseAudioContext, seconds: number, shape = (_progress: number) => 1): AudioBuffer {
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = (2 * Math.random() - 1) * shape(at / samples.length);
  return buffer;
}
