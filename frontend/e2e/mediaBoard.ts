import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";

/** Three minutes of a tone, which no slow machine gets to the end of. */
function tone() {
  const rate = 8000;
  const samples = Buffer.from(Uint8Array.from({ length: 180 * rate }, (_, at) => 128 + 60 * Math.sin(at / 3)));
  const header = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....", "latin1");
  for (const [place, value] of [
    [4, 36 + samples.length],
    [24, rate],
    [28, rate],
    [40, samples.length],
  ]) {
    header.writeUInt32LE(value, place);
  }
  return Buffer.concat([header, samples]);
}

function chequers(size) {
  const png = new PNG({ width: 640, height: 400 });
  for (let at = 0; at < 640 * 400; at++) {
    const dark = (Math.floor((at % 640) / size) + Math.floor(at / 640 / size)) % 2;
    png.data.set([dark ? 20 : 250, (at % 640) / 3, dark ? 160 : 60, 255], 4 * at);
  }
  return PNG.sync.write(png);
}

const video = readFileSync(join(import.meta.dirname, "boards", "counter.webm"));
const files = {
  picture: ["image/png", chequers(40)],
  other: ["image/png", chequers(100)],
  tone: ["audio/wav", tone()],
  video: ["video/webm", video],
  // Its start says that it is a video, and no browser can play the rest.
  broken: ["video/webm", Buffer.concat([video.subarray(0, 60), Buffer.alloc(4000, 7)])],
};

export const text = (words) => ({ type: "TEXT", text: words });
export const file = (mediaId, more = {}) => ({ type: files[mediaId][0].split("/")[0].toUpperCase(), mediaId, ...more });
export const youTube = (video, more = {}) => ({
  type: "VIDEO",
  text: `https://youtu.be/${video}?start=30&end=210`,
  ...more,
});

/** A board file with a category for each key, whose one clue is worth 200. */
export function boardOf(clues) {
  const categories = Object.entries(clues).map(([title, clue], at) => ({
    id: `c${at}`,
    round: 1,
    position: at + 1,
    title,
    clues: [{ id: `q${at}`, row: 1, answer: text(`The answer to ${title}`), ...clue }],
  }));
  const used = Object.entries(files).filter(([id]) => JSON.stringify(clues).includes(`"mediaId":"${id}"`));
  const media = Object.fromEntries(
    used.map(([id, [contentType, data]]) => [id, { contentType, data: data.toString("base64") }]),
  );
  return JSON.stringify({ format: "cluejack-board", v: 1, board: { name: "Sights", content: { categories } }, media });
}
