import { phase } from "./party";

/** Listens to what a page sends to its loudspeakers, and notes every pitch that it starts. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  const { setValueAtTime } = AudioParam.prototype;
  Object.assign(window, { loudest: 0, pitches: [] });
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 20) window.pitches.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      const ear = new AnalyserNode(this.context, { fftSize: 32768 });
      const samples = new Float32Array(ear.fftSize);
      connect.call(this, ear);
      setInterval(() => {
        ear.getFloatTimeDomainData(samples);
        window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest);
      }, 100);
    }
    return connect.call(this, to);
  };
}

export async function listenTo(tv) {
  await tv.addInitScript(eavesdrop);
  await tv.reload();
  await phase(tv, "lobby");
  await tv.keyboard.press("Enter");
  return tv;
}

export const notes = (tv) => tv.evaluate(() => window.pitches.length);
export const takeNotes = (tv) => tv.evaluate(() => window.pitches.splice(0).join());
