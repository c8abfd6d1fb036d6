import { describe, expect, test } from "vitest";
import { notesOf } from "../../../../sound/notes";
import { circus } from "./circus";
import { classic } from "./classic";
import { conspiracy } from "./conspiracy";
import { freshSounds } from "./cues";

const cues = (first, ...sounds) => sounds.map((sound, at) => ({ number: first + at, sound }));

test.each([
  ["a new cue", cues(1, "pick"), cues(1, "pick", "buzz"), ["buzz"]],
  ["the same view again", cues(1, "pick"), cues(1, "pick"), []],
  ["a view that overtook another", cues(1, "pick"), cues(1, "pick", "buzz", "right"), ["buzz", "right"]],
  ["a wager clue", cues(1, "round"), cues(1, "round", "pick", "wager"), ["wager"]],
  ["an undo", cues(1, "pick", "buzz", "right"), cues(1, "pick", "buzz"), []],
  ["a jump", cues(1, "pick"), cues(9, "pick", "buzz"), []],
  ["a rush of guests", cues(1, "join"), cues(9, "join", "join"), ["join"]],
])("%s", (_, before, now, sounds) => {
  expect(freshSounds(before, now)).toEqual(sounds);
});

describe.each(Object.entries({ classic, circus, conspiracy }))("%s", (_, { think, ...sounds }) => {
  /** Returns when each note and stroke starts. */
  function onsets(play) {
    const times = [];
    const band = {
      play: (_, tune, beat = 0.1, at = 0) => times.push(...notesOf(tune).map((note) => at + note.at * beat)) && band,
      hit: (_, pattern = "x", beat = 0.1, at = 0) =>
        times.push(at + beat * (pattern.replace(/ /g, "").length - 1)) && band,
      roll: (_, seconds, at = 0) => times.push(at + seconds) && band,
    };
    play(band);
    return times;
  }

  test.each(Object.entries(sounds))("%s is made of real notes, and is short", (_, play) => {
    expect(Math.max(...onsets(play))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...onsets(play))).toBeLessThan(3);
  });

  test("no bar of the think music runs into the next", () => {
    for (let bar = 0; bar < 8; bar++)
      expect(Math.max(...onsets((band) => think.play(band, bar)))).toBeLessThan(think.bar);
  });
});
