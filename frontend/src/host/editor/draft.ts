import { batch, type Signal, signal } from "@preact/signals";
import type { Held, Opened } from "../../connection/protocol.gen";
import type { Session } from "../session";
import { Autosave } from "./autosave";
import { type Step, Steps } from "./undo";

export interface Named {
  name: string;
}

export interface Change {
  /** Names the field that is being typed in, so that its letters are undone together. */
  field?: string;
  /** Where the change is, in the game's own terms. Undoing it goes back there. */
  place?: string;
  /** Keeps what was there as a version of its own, since the change overwrites something. */
  milestone?: boolean;
}

/** A document that is being edited. Every change can be undone, and saves itself. */
export class Draft<Body extends Named = Named> {
  readonly id: string;
  readonly kind: string;
  readonly body: Signal<Body>;
  /** The server's, as of the last save. */
  readonly review: Signal<unknown>;
  /** Addresses by the ids of media files. */
  readonly media: Signal<Record<string, string>>;
  /** What will yet change the body, such as uploads. */
  readonly chores = signal<Promise<unknown>[]>([]);
  /** Where the last undo or redo took effect. */
  readonly revisited = signal<{ place?: string }>({});
  readonly steps = new Steps<Body>();
  readonly autosave: Autosave<Body>;

  constructor(session: Session, opened: Opened) {
    this.id = opened.id;
    this.kind = opened.kind;
    this.body = signal(opened.body as Body);
    this.review = signal(opened.review);
    this.media = signal(opened.media);
    this.autosave = new Autosave(session, opened, this.body, {
      heard: ({ review, media }) => {
        this.review.value = review;
        this.media.value = { ...this.media.peek(), ...media };
      },
      replacing: () => this.steps.record({ body: this.body.peek() }, performance.now()),
    });
  }

  /** Changes a copy of the body, as one step to undo. */
  change(edit: (body: Body) => void, change?: Change): void {
    this.replace(this.edited(edit), change);
  }

  /** Like {@link change}, for a body too large to copy at each letter. The new one shares what has not changed. */
  replace(after: Body, { field, place, milestone }: Change = {}): void {
    const before = this.body.peek();
    if (after === before) return;
    this.steps.record({ body: before, place }, performance.now(), field);
    if (milestone) this.autosave.markMilestone();
    this.show(after);
  }

  /** Like {@link change}, for what follows from the last one and is no step of its own. */
  amend(edit: (body: Body) => void): void {
    this.show(this.edited(edit));
  }

  undo(): void {
    this.revisit(this.steps.undo(this.body.peek()));
  }

  redo(): void {
    this.revisit(this.steps.redo(this.body.peek()));
  }

  /** Makes a file that has been added to the library one that the editor can show. */
  learn({ id, url }: Held): void {
    this.media.value = { ...this.media.peek(), [id]: url };
  }

  /** Has {@link finish} wait for some work that will change the body. */
  during<T>(work: Promise<T>): Promise<T> {
    const chore = work.finally(() => {
      this.chores.value = this.chores.peek().filter((other) => other !== chore);
    });
    this.chores.value = [...this.chores.peek(), chore];
    return chore;
  }

  /** Saves once the chores are done, and resolves to whether the server has everything. */
  async finish(): Promise<boolean> {
    while (this.chores.peek().length > 0) await Promise.allSettled(this.chores.peek());
    return this.autosave.save();
  }

  private edited(edit: (body: Body) => void): Body {
    const before = JSON.stringify(this.body.peek());
    const copy = JSON.parse(before) as Body;
    edit(copy);
    return JSON.stringify(copy) === before ? this.body.peek() : copy;
  }

  private revisit(step?: Step<Body>): void {
    if (!step) return;
    batch(() => {
      this.show(step.body);
      this.revisited.value = { place: step.place };
    });
  }

  private show(body: Body): void {
    this.body.value = body;
    this.autosave.changed();
  }
}
