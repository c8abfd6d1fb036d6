import { batch, type Signal, signal } from "@preact/signals";
import { messageOf, Refusal } from "../../connection/api";
import { browserMemory, randomId } from "../../connection/memory";
import type { Edit, Opened, Ref } from "../../connection/protocol.gen";
import type { Session } from "../session";
import { merge } from "./merge";

const saveEvery = 400;
const retryAfter = 2000;

export type SaveState = "saved" | "saving" | "failed" | "conflict" | "deleted";

/** What the browser keeps until the server has it, so that a reload or a crash loses nothing. */
type Unsaved<Body> = Pick<Edit, "revision" | "author"> & { body: Body };

interface Listener {
  /** The server has answered a save, or sent its own version. */
  heard(opened: Opened): void;
  /** The body is about to give way to the server's. */
  replacing(): void;
}

/** Keeps the server's copy of a document the same as the one that is being edited, one request at a time. */
export class Autosave<Body> {
  readonly state = signal<SaveState>("saved");
  readonly failure = signal("");

  private readonly path: string;
  private readonly memory: string;
  private revision: number;
  private author = randomId();
  private stored: Body;
  private milestone = false;
  private timer?: number;
  private closed = false;
  private requests = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly opened: Opened,
    private readonly body: Signal<Body>,
    private readonly listener: Listener,
  ) {
    this.path = `/api/library/${opened.id}`;
    this.memory = `draft.${opened.id}`;
    this.revision = opened.revision;
    this.stored = body.peek();
    this.recover();
  }

  private get unsaved(): boolean {
    return this.body.peek() !== this.stored;
  }

  private recover(): void {
    const kept = JSON.parse(browserMemory.get(this.memory) ?? "null") as Unsaved<Body> | null;
    if (!kept) return;
    this.revision = kept.revision;
    this.author = kept.author;
    this.body.value = kept.body;
    this.state.value = "saving";
    // The window that wrote it may still be open, and the two must not pass for one from here on.
    void this.save().then(() => {
      if (this.stored === kept.body) this.author = randomId();
    });
  }

  /** To be called after each change of the body. */
  changed(): void {
    this.remember();
    if (this.state.peek() === "saved" && this.unsaved) this.state.value = "saving";
    this.saveIn(saveEvery);
  }

  /** Ends a version with the body as it is now. */
  markMilestone(): void {
    const body = this.body.peek();
    void this.enqueue(() => this.send(body));
    void this.enqueue(() => {
      this.milestone = true;
    });
  }

  /** Saves now, and resolves to whether the server has everything. */
  async save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.enqueue(() => this.send(this.body.peek()));
    return !this.unsaved;
  }

  /** Ends the retries. What is still unsaved stays in the browser, for the next time. */
  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /** Takes in what another window or an import has changed, unless there is something here to lose by that. */
  refresh(): Promise<void> {
    return this.enqueue(async () => {
      const opened = await this.session.call<Opened>("GET", this.path);
      if (!this.unsaved && opened.revision !== this.revision) this.adopt(opened);
    });
  }

  async restore(revision: number): Promise<boolean> {
    const opened =
      (await this.save()) && (await this.session.attempt<Opened>("POST", `${this.path}/versions/${revision}`));
    if (opened) this.adopt(opened);
    return Boolean(opened);
  }

  /** The body with another window's changes too, unless they touch the same things. */
  joinedWith(theirs: Opened): Body | undefined {
    // A draft from before a reload no longer knows what it was changed from.
    const known = this.revision >= this.opened.revision;
    return known ? merge(this.stored, this.body.peek(), theirs.body as Body) : undefined;
  }

  /** Ends a conflict. What is given up is saved first, and so can be found among the versions. */
  settle(keep: "mine" | "theirs" | "both"): Promise<void> {
    return this.enqueue(async () => {
      if (this.state.peek() !== "conflict") return;
      const theirs = await this.session.call<Opened>("GET", this.path);
      const joined = keep === "both" ? this.joinedWith(theirs) : undefined;
      if (joined) {
        this.listener.replacing();
        this.body.value = joined;
      }
      this.revision = theirs.revision;
      this.author = randomId();
      this.state.value = "saving";
      await this.send(this.body.peek());
      if (keep !== "theirs" || this.revision === theirs.revision) return;
      this.adopt(await this.session.call<Opened>("POST", `${this.path}/versions/${theirs.revision}`));
    });
  }

  /** Takes a document that was deleted elsewhere out of the bin, or if it has left that too, makes it anew. */
  async rescue(): Promise<string | undefined> {
    const { id, kind } = this.opened;
    await this.session.attempt("POST", `/api/bin/${id}`);
    this.state.value = "saving";
    await this.refresh();
    await this.save();
    if (this.state.peek() !== "deleted") return id;
    const created = await this.session.attempt<Ref>("POST", "/api/library", { kind });
    const edit: Edit = { revision: 1, author: this.author, body: this.body.peek() };
    if (!created || !(await this.session.attempt("PUT", `/api/library/${created.id}`, edit))) return undefined;
    browserMemory.set(this.memory);
    return created.id;
  }

  private remember(): void {
    const unsaved: Unsaved<Body> = { revision: this.revision, author: this.author, body: this.body.peek() };
    browserMemory.set(this.memory, this.unsaved ? JSON.stringify(unsaved) : undefined);
  }

  private saveIn(millis: number): void {
    if (!this.closed) this.timer ??= window.setTimeout(() => this.save(), millis);
  }

  private enqueue(request: () => Promise<void> | void): Promise<void> {
    this.requests = this.requests.then(request).catch((error) => this.fail(error));
    return this.requests;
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

  private note(opened: Opened, body: Body): void {
    this.revision = opened.revision;
    this.stored = body;
    this.remember();
    this.listener.heard(opened);
  }

  private adopt(opened: Opened): void {
    batch(() => {
      this.listener.replacing();
      this.body.value = opened.body as Body;
      this.note(opened, opened.body as Body);
      this.state.value = "saved";
    });
  }

  private fail(error: unknown): void {
    const code = error instanceof Refusal ? error.code : undefined;
    this.failure.value = messageOf(error);
    if (code === "stale") this.state.value = "conflict";
    else if (code === "notFound") this.state.value = "deleted";
    else {
      this.state.value = "failed";
      this.saveIn(retryAfter);
    }
  }
}
