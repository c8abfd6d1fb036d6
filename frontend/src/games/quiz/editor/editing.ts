import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { randomId } from "../../../connection/memory";
import type { Held } from "../../../connection/protocol.gen";
import type { Change, Draft } from "../../../host/editor/draft";
import { canPlay, hold, type MediaSource } from "../../../host/editor/media";
import type { Session } from "../../../host/session";
import { notify } from "../../../ui/notices";
import { money } from "../../../ui/words";
import type { Board, Clue, Finding, Review, Side } from "../quiz.gen";
import { inForm, mediumOf } from "./clips";
import { clueAt, editClue, editSide, type Place, placeAfter, placeKey, type SideName, sidesOf, within } from "./places";

/** Where the keyboard is to go: the cursor's cell, the first field of what is in it, or a field by its name. */
export type Focus = "cell" | "first" | (string & {});

type AwaitingSide = Side & { awaited?: string };

/** A board in the editor, and the cursor on it. */
export class Editing {
  readonly wanted = signal<{ focus: Focus }>({ focus: "cell" });
  /** The side that the TV's preview is showing, and that pasted media go to. */
  readonly side = signal<SideName>("question");
  private readonly uploads = signal<string[]>([]);
  private readonly pointed: Signal<Place>;

  constructor(
    readonly session: Session,
    readonly draft: Draft<Board>,
    cursor: Place,
  ) {
    this.pointed = signal(cursor);
  }

  get board(): Board {
    return this.draft.body.value;
  }

  get cursor(): Place {
    return within(this.board, this.pointed.value);
  }

  get review(): Review {
    return this.draft.review.value as Review;
  }

  findingsAt(place: Place): Finding[] {
    return this.review.findings.filter((finding) => placeKey(finding) === placeKey(place));
  }

  /** What the clue would be worth without a value of its own. The Final has none. */
  usualValue({ round, row }: Place): number | undefined {
    return this.review.ladders[round - 1]?.[row - 1];
  }

  value(place: Place): number | undefined {
    return clueAt(this.board, place).customValue || this.usualValue(place);
  }

  price(place: Place): string {
    const value = this.value(place);
    return value === undefined ? "" : money(value, this.board.settings.currency);
  }

  urlOf({ media }: { media?: string } = {}): string | undefined {
    return media === undefined ? undefined : this.draft.media.value[media];
  }

  go(place: Place, focus: Focus = "cell"): void {
    this.pointed.value = place;
    this.side.value = "question";
    this.focus(focus);
  }

  focus(focus: Focus): void {
    this.wanted.value = { focus };
  }

  /** Goes on to write what comes next. After the last clue, the keyboard goes back to the grid. */
  advance(steps = 1): void {
    const next = placeAfter(this.board, this.cursor, steps);
    this.go(next ?? this.cursor, next ? "first" : "cell");
  }

  change(edit: (board: Board) => void, { field, milestone }: Change = {}): void {
    const place = placeKey(this.cursor);
    this.draft.change(edit, { place, milestone, field: field && `${place}.${field}` });
  }

  setClue(fields: Clue, field?: string): void {
    this.change((board) => editClue(board, this.cursor, () => fields), { field });
  }

  setSide(name: SideName, edit: (side: Side) => Side, change?: Change): void {
    this.change((board) => editSide(board, this.cursor, name, edit), change);
  }

  /** Whether a file is on its way to the side. */
  awaits({ awaited }: AwaitingSide = {}): boolean {
    return awaited !== undefined && this.uploads.value.includes(awaited);
  }

  /** Adds a file to the library, and puts it on a side. That is marked meanwhile, since its clue may be moved. */
  attach(source: MediaSource, place: Place, name: SideName): Promise<boolean> {
    const awaited = randomId();
    const hint = clueAt(this.board, place)[name]?.medium === "audio" ? "sound" : undefined;
    this.uploads.value = [...this.uploads.value, awaited];
    this.draft.amend((board) => editSide(board, place, name, (side) => ({ ...side, awaited })));
    const attaching = hold(this.session, source, hint).then(
      (held) => held !== undefined && this.deliver(held, awaited),
    );
    return this.draft.during(attaching).finally(() => {
      this.uploads.value = this.uploads.value.filter((other) => other !== awaited);
    });
  }

  private async deliver(held: Held, awaited: string): Promise<boolean> {
    if (!(await canPlay(held))) {
      notify("This file cannot be played here. Convert a sound to MP3, and a video to MP4 with H.264.");
      return false;
    }
    const [place, name] = sidesOf(this.board).find(([, , side]) => (side as AwaitingSide).awaited === awaited) ?? [];
    if (!place || !name) return false;
    this.draft.learn(held);
    const withFile = (side: Side) => ({ ...inForm(side, mediumOf[held.kind]), media: held.id });
    this.draft.change((board) => editSide(board, place, name, withFile), { place: placeKey(place) });
    return true;
  }
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This needs the editor around it.");
  return editing;
}
