import { expect, test } from "vitest";
import { notesOf, pitchOf } from "./notes";

test("notes have their pitches", () => {
  expect(["A4", "A2", "C4", "F#5", "Bb3"].map((note) => Math.round(pitchOf(note)))).toEqual([440, 110, 262, 740, 233]);
  expect(() => pitchOf("H4")).toThrow("H4 is no note");
});

test("a tune holds, rests and has chords", () => {
  expect(notesOf("A4 - . | A3+A5 - -")).toEqual([
    { pitch: 440, at: 0, length: 2 },
    { pitch: 220, at: 3, length: 3 },
    { pitch: 880, at: 3, length: 3 },
  ]);
});
