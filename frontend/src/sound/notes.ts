const steps: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/** The pitch of a note like "A4", "F#5" or "Bb2", in hertz. */
export function pitchOf(note: string): number {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const step = steps[letter];
  if (step === undefined) throw new Error(`${note} is no note.`);
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return 440 * 2 ** (Number(octave) - 4 + (step + shift) / 12);
}

export interface Note {
  pitch: number;
  /** In beats. */
  at: number;
  length: number;
}

/** Reads a tune, a word to a beat: a note, a chord like "C4+E4", "-" to hold the last, or "." to rest. */
export function notesOf(tune: string): Note[] {
  const notes: Note[] = [];
  let sounding: Note[] = [];
  tune
    .split(/[\s|]+/)
    .filter(Boolean)
    .forEach((word, at) => {
      if (word === "-") {
        for (const note of sounding) note.length++;
        return;
      }
      sounding = word === "." ? [] : word.split("+").map((name) => ({ pitch: pitchOf(name), at, length: 1 }));
      notes.push(...sounding);
    });
  return notes;
}
