import { batch, signal } from "@preact/signals";
import { Refusal } from "./api";
import type { Line } from "./line";
import { randomId, tabMemory } from "./memory";
import { Poll } from "./poll";
import type { Condition, Down, Report, Up, View } from "./protocol.gen";
import { Socket } from "./socket";

/** Why a page was sent away. After "idle" it goes on asking; after the others it stops. */
export type Farewell = Exclude<NonNullable<Down["bye"]>, "retry">;

const firstRetry = 200;
const slowestRetry = 1500;

interface Pending {
  message: Up;
  /** Absent for a command from before a reload. */
  resolve?(): void;
  reject?(refusal: Refusal): void;
}

/** A page's line to its room. It reconnects by itself, and sends again whatever was not acknowledged. */
export class Connection {
  /** The last view. It stays while the line is down, so that a blip does not blank the screen. */
  readonly view = signal<View | undefined>(undefined);
  readonly online = signal(false);
  /** Whether any command is not yet acknowledged. */
  readonly sending = signal(false);
  readonly farewell = signal<Farewell | undefined>(undefined);
  /** Why the server turned the last attempt down, if it said. */
  readonly problem = signal<string | undefined>(undefined);
  /** This page's clock less the server's. */
  readonly offset = signal(0);

  private line?: Line;
  /** Set while sockets are given up on. See {@link lost}. */
  private polling = false;
  private socketWorks = false;
  /** Keeps a tab that wakes from taking its seat back from a newer one. */
  private readonly since = Date.now();
  private retry = 0;
  private retryAfter = firstRetry;
  private readonly pending = new Map<string, Pending>();
  private lastDraft?: Up;

  /** Only an owner names the room: any other token has its own. */
  constructor(
    private readonly token: string,
    private readonly room?: string,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    for (const message of JSON.parse(tabMemory.get(this.outboxKey) ?? "[]") as Up[]) {
      this.pending.set(message.id ?? "", { message });
    }
    this.keepOutbox();
    this.connect();
  }

  /** Resolves once the command is saved. It acts once, however often it has to be sent. */
  send(name: string, args: object, prompt?: string): Promise<void> {
    const id = randomId();
    const message: Up = { t: "do", id, name, args, prompt };
    return new Promise((resolve, reject) => {
      this.pending.set(id, { message, resolve, reject });
      this.keepOutbox();
      this.line?.send(message);
    });
  }

  /** Presses the buzzer, as of a reading of `performance.now()`. A host names the seat whose key it was. */
  press(stamp: number, seat?: string): void {
    this.line?.send({ t: "press", stamp: Math.round(stamp), seat });
  }

  /** Tells what has been typed so far. The server does not keep it through a restart, so it is sent again. */
  draft(text: string, prompt: string): void {
    this.lastDraft = { t: "draft", text, prompt };
    this.line?.send(this.lastDraft);
  }

  /** Tells whether a host's page is standing in for a TV. It holds until the line is lost. */
  showing(on: boolean): void {
    this.line?.send({ t: "showing", on });
  }

  /** Tells that this page reports what it plays, and what keeps it from playing. It holds until the line is lost. */
  condition(condition: Condition): void {
    this.line?.send({ t: "screen", condition });
  }

  /** Tells that media have started, ended or failed. */
  report(report: Report): void {
    this.line?.send({ t: "report", report });
  }

  /** The server's time at a reading of `performance.now()`. */
  serverTime(stamp = performance.now()): number {
    return stamp - this.offset.peek();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    this.hangUp();
  }

  /** After a phone has slept, its socket may be dead and its clock has stood still: start afresh. */
  private readonly wake = (): void => {
    if (!document.hidden) this.connect();
  };

  private get outboxKey(): string {
    return `outbox.${this.room ?? this.token}`;
  }

  /** A guest whose tap seems to do nothing reloads the page, which must not lose it. */
  private keepOutbox(): void {
    const messages = [...this.pending.values()].map(({ message }) => message);
    this.sending.value = messages.length > 0;
    tabMemory.set(this.outboxKey, messages.length > 0 ? JSON.stringify(messages) : undefined);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.line?.close();
    this.line = undefined;
    this.online.value = false;
  }

  private connect(): void {
    this.hangUp();
    const hello: Up = { t: "hello", token: this.token, room: this.room, since: this.since };
    this.line = new (this.polling ? Poll : Socket)(hello, {
      opened: () => {
        if (this.lastDraft) this.line?.send(this.lastDraft);
        for (const { message } of this.pending.values()) this.line?.send(message);
      },
      received: (message) => batch(() => this.receive(message)),
      lost: () => this.lost(),
    });
  }

  /**
   * A line that never answered may be of a kind that this phone cannot open, so the other kind is tried. If polling is
   * merely the first to find the server back, a socket gets one more chance: see {@link preferSocket}.
   */
  private lost(): void {
    if (!this.line?.answered) this.polling = !this.polling;
    this.connectSoon();
  }

  private preferSocket(): void {
    const retry = this.polling && this.socketWorks;
    this.socketWorks = !this.polling;
    if (!retry) return;
    this.polling = false;
    this.connect();
  }

  private connectSoon(): void {
    this.hangUp();
    // The jitter spreads out a hall that lost the server all at once.
    this.retry = window.setTimeout(() => this.connect(), this.retryAfter * (0.5 + Math.random() / 2));
    this.retryAfter = Math.min(this.retryAfter * 2, slowestRetry);
  }

  private receive(message: Down): void {
    switch (message.t) {
      case "ping": {
        const stamp = Math.round(performance.now());
        this.line?.send({ t: "pong", sent: message.sent, stamp });
        // Until the server has measured it, this is wrong by only the ping's own trip.
        this.offset.value = message.offset ?? stamp - (message.sent ?? 0);
        break;
      }
      case "view":
        this.view.value = message.view;
        this.online.value = true;
        this.farewell.value = this.problem.value = undefined;
        this.retryAfter = firstRetry;
        this.preferSocket();
        break;
      case "ack":
        this.acknowledged(message);
        break;
      case "bye":
        this.dismissed(message);
    }
  }

  private acknowledged({ id = "", error }: Down): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    this.keepOutbox();
    if (error) pending?.reject?.(new Refusal(error.code, error.message));
    else pending?.resolve?.();
  }

  private dismissed({ bye = "retry", error }: Down): void {
    this.problem.value = error?.message;
    if (bye !== "retry") {
      this.farewell.value = bye;
      this.view.value = undefined;
    }
    if (bye === "retry" || bye === "idle") this.connectSoon();
    else this.close();
  }
}
