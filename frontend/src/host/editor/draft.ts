import { batch, type Signal, signal } from "@preact/signals";
import { messageOf, Refusal } from "../../connection/api";
import { browserMemory, randomId } from "../../connection/memory";
import type { Edit, Held, Opened } from "../../connection/protocol.gen";
import type { Session } from "../session";
import { type Step, Steps } from "./undo";

const saveEvery = 400;
const retryAfter = 2000;

export interface Named {
  name: string;
}

export type SaveState = "saved" | "saving" | "failed" | "conflict" | "deleted";

export interface Change {
  /** Names the field that is being typed in, so that its letters are undone together. */
  field?: string;
  /** Where the change is, in the game's own terms. Undoing it goes back there. */
  place?: string;
  /** Keeps what was there as a version of its own, since the change overwrites something. */
  milestone?: boolean;
}

/** What the browser keeps until the server has it, so that a reload or a crash loses nothing. */
type Unsaved<Body> = Pick<Edit, "revision" | "author"> & { body: Body };

/** A document that is being edited. It saves itself, one request at a time. */
export class Draft<Body extends Named = Named> {
  readonly id: string;
  readonly kind: string;
  readonly body: Signal<Body>;
  /** The server's, as of the last save. */
  readonly review: Signal<unknown>;
  /** Addresses by the ids of media files. */
  readonly media: Signal<Record<string, string>>;
  readonly state = signal<SaveState>("saved");
  readonly failure = signal("");
  /** Counts what will yet change the body, such as uploads. */
  readonly chores = signal(0);
  /** Where the last undo or redo took effect. */
  readonly revisited = signal<{ place?: string }>({});
  readonly steps = new Steps<Body>();

  private revision: number;
  private author = randomId();
  private stored: Body;
  private milestone = false;
  private timer?: number;
  private requests = Promise.resolve();
  private readonly working = new Set<Promise<unknown>>();

  constructor(
    private readonly session: Session,
    opened: Opened,
  ) {
    this.id = opened.id;
    this.kind = opened.kind;
    this.revision = opened.revision;
    this.stored = opened.body as Body;
    this.body = signal(this.stored);
    this.review = signal(opened.review);
    this.media = signal(opened.media);
    this.recover();
  }

  private get path(): string {
    return `/api/library/${this.id}`;
  }

  private get unsaved(): boolean {
    return this.body.peek() !== this.stored;
  }

  private recover(): void {
    const kept = browserMemory.get(`draft.${this.id}`);
    if (kept === undefined) return;
    const { revision, author, body } = JSON.parse(kept) as Unsaved<Body>;
    this.revision = revision;
    this.author = author;
    this.show(body);
  }

  /** Changes a copy of the body, as one step to undo. */
  change(edit: (body: Body) => void, { field, place, milestone = false }: Change = {}): void {
    const before = this.body.peek();
    const after = this.edited(edit);
    if (after === before) return;
    this.steps.record({ body: before, place }, performance.now(), field);
    // What has been typed up to here belongs to the version that is about to be closed.
    if (milestone && this.unsaved) this.enqueue(() => this.send(before));
    if (milestone) this.markMilestone();
    this.show(after);
  }

  /** Like {@link change}, for what follows from the last one and is no step of its own. */
  amend(edit: (body: Body) => void): void {
    this.show(this.edited(edit));
  }

  private edited(edit: (body: Body) => void): Body {
    const before = JSON.stringify(this.body.peek());
    const copy = JSON.parse(before) as Body;
    edit(copy);
    return JSON.stringify(copy) === before ? this.body.peek() : copy;
  }

  undo(): void {
    this.revisit(this.steps.undo(this.body.peek()));
  }

  redo(): void {
    this.revisit(this.steps.redo(this.body.peek()));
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
    this.remember();
    if (this.state.peek() === "saved" && this.unsaved) this.state.value = "saving";
    this.timer ??= window.setTimeout(() => this.save(), saveEvery);
  }

  private remember(): void {
    const unsaved: Unsaved<Body> = { revision: this.revision, author: this.author, body: this.body.peek() };
    browserMemory.set(`draft.${this.id}`, this.unsaved ? JSON.stringify(unsaved) : undefined);
  }

  /** Makes a file that has been added to the library one that the editor can show. */
  learn({ id, url }: Held): void {
    this.media.value = { ...this.media.peek(), [id]: url };
  }

  /** Has {@link finish} wait for some work that will change the body. */
  async during<T>(work: Promise<T>): Promise<T> {
    this.working.add(work);
    this.chores.value = this.working.size;
    try {
      return await work;
    } finally {
      this.working.delete(work);
      this.chores.value = this.working.size;
    }
  }

  /** Saves now, and resolves to whether the server has everything. */
  async finish(): Promise<boolean> {
    while (this.working.size > 0) await Promise.allSettled(this.working);
    await this.save();
    return !this.unsaved;
  }

  /** Ends the retries. What is still unsaved stays in the browser, for the next time. */
  close(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private enqueue(request: () => Promise<void> | void): Promise<void> {
    this.requests = this.requests.then(request).catch((error) => this.fail(error));
    return this.requests;
  }

  private markMilestone(): void {
    void this.enqueue(() => {
      this.milestone = true;
    });
  }

  private save(): Promise<void> {
    if (this.timer !== 0) {
      clearTimeout(this.timer);
      this.timer = undefined;
    }
    return this.enqueue(() => this.send(this.body.peek()));
  }

  private async send(body: Body): Promise<void> {
    if (this.state.peek() === "conflict" || this.state.peek() === "deleted") return;
    if (body !== this.stored) {
      const edit: Edit = { revision: this.revision, author: this.author, body, milestone: this.milestone };
      this.note(await this.session.call<Opened>("PUT", this.path, edit), body);
      this.milestone = false;
    }
    this.state.value = this.unsaved ? "saving" : "saved";
  }

  private note({ revision, review, media }: Opened, body: Body): void {
    this.revision = revision;
    this.stored = body;
    this.remember();
    batch(() => {
      this.review.value = review;
      this.media.value = { ...this.media.peek(), ...media };
    });
  }

  private fail(error: unknown): void {
    const code = error instanceof Refusal ? error.code : undefined;
    this.failure.value = messageOf(error);
    if (code === "stale") this.state.value = "conflict";
    else if (code === "notFound") this.state.value = "deleted";
    else {
      this.state.value = "failed";
      this.timer ??= window.setTimeout(() => this.save(), retryAfter);
    }
  }

  /** Shows what the server has, as a step that can be undone. */
  private adopt(opened: Opened): void {
    const before = this.body.peek();
    if (opened.revision === this.revision && !this.unsaved) return;
    this.steps.record({ body: before }, performance.now());
    batch(() => {
      this.body.value = opened.body as Body;
      this.note(opened, opened.body as Body);
      this.state.value = "saved";
    });
  }

  /** Takes in what another window or an import has changed, unless there is something here to lose by that. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      const opened = await this.session.call<Opened>("GET", this.path);
      if (!this.unsaved) this.adopt(opened);
    });
  }

  async restore(revision: number): Promise<boolean> {
    if (!(await this.finish())) return false;
    const opened = await this.session.attempt<Opened>("POST", `${this.path}/versions/${revision}`);
    if (opened) this.adopt(opened);
    return opened !== undefined;
  }

  /** Ends a conflict. Either way, what is given up is saved first, and so can be found among the versions. */
  settle(keep: "mine" | "theirs"): Promise<void> {
    return this.enqueue(async () => {
      const theirs = await this.session.call<Opened>("GET", this.path);
      this.revision = theirs.revision;
      this.author = randomId();
      this.state.value = "saving";
      await this.send(this.body.peek());
      if (keep === "mine" || this.revision === theirs.revision) return;
      this.adopt(await this.session.call<Opened>("POST", `${this.path}/versions/${theirs.revision}`));
    });
  }

  /** Takes a document that was deleted elsewhere out of the bin, or if it has left that too, saves a new one. */
  async rescue(): Promise<string | undefined> {
    await this.session.attempt("POST", `/api/bin/${this.id}`);
    this.state.value = "saving";
    await this.refresh();
    await this.save();
    if (this.state.peek() !== "deleted") return this.id;
    const created = await this.session.attempt<Pick<Opened, "id">>("POST", "/api/library", { kind: this.kind });
    const edit: Edit = { revision: 1, author: this.author, body: this.body.peek() };
    if (!created || !(await this.session.attempt("PUT", `/api/library/${created.id}`, edit))) return undefined;
    browserMemory.set(`draft.${this.id}`);
    return created.id;
  }
}
