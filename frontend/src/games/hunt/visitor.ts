import { batch, signal } from "@preact/signals";
import { Refusal, request } from "../../connection/api";
import { browserMemory, randomId } from "../../connection/memory";
import type { Commands, Error as Fault, Order, Visit, Visited } from "./hunt.gen";

/** A request that takes longer has gone into a dead connection. */
const patience = 10_000;
const ordersAVisit = 20;

export type Latest<Game> = Omit<Visited, "game"> & { game: Game };

interface Options {
  path: string;
  token: string;
  /** Milliseconds from one visit to the next. */
  every: number;
  /** The key under which the browser keeps the last answer and the waiting orders, for a reload without a signal. */
  memory?: string;
  /** What a visit brings besides orders, and what to do once that has arrived. */
  luggage?(): Omit<Visit, "orders"> & { delivered?(): void };
  onRefusal(order: Order, fault: Fault): void;
}

interface Kept<Game> {
  latest?: Latest<Game>;
  waiting: Order[];
  ahead: number;
}

/** Keeps asking an outing for its view, and holds on to each order until the server has answered it. */
export class Visitor<Game> {
  readonly latest = signal<Latest<Game> | undefined>(undefined);
  readonly waiting = signal<Order[]>([]);
  /** Why the last visit failed. */
  readonly trouble = signal<Refusal | undefined>(undefined);

  private ahead = 0;
  private timer?: number;
  private state: "idle" | "out" | "wanted again" | "closed" = "idle";
  private readonly listeners = new Map<string, (accepted: boolean) => void>();

  constructor(private readonly options: Options) {
    const kept = JSON.parse((options.memory && browserMemory.get(options.memory)) || "null") as Kept<Game> | null;
    if (kept) [this.latest.value, this.waiting.value, this.ahead] = [kept.latest, kept.waiting, kept.ahead];
    window.addEventListener("online", this.hurry);
    document.addEventListener("visibilitychange", this.hurry);
    this.timer = window.setTimeout(this.hurry);
  }

  /** The game time. */
  now(): number {
    return Date.now() + this.ahead;
  }

  /** Resolves to whether the order was accepted. */
  readonly send = <Name extends keyof Commands>(name: Name, args: Commands[Name]): Promise<boolean> => {
    const id = randomId();
    this.waiting.value = [...this.waiting.peek(), { id, name, args }];
    this.remember();
    this.hurry();
    return new Promise((resolve) => this.listeners.set(id, resolve));
  };

  /** The arguments of the orders of one name that have not been answered. */
  pending<Name extends keyof Commands>(name: Name): Commands[Name][] {
    return this.waiting.value.filter((order) => order.name === name).map(({ args }) => args as Commands[Name]);
  }

  /** Visits now, or as soon as the visit that is out has come back. */
  readonly hurry = (): void => {
    if (this.state === "idle") void this.keepVisiting();
    else if (this.state === "out") this.state = "wanted again";
  };

  close(): void {
    this.state = "closed";
    clearTimeout(this.timer);
    window.removeEventListener("online", this.hurry);
    document.removeEventListener("visibilitychange", this.hurry);
  }

  private async keepVisiting(): Promise<void> {
    clearTimeout(this.timer);
    this.state = "out";
    await this.visit();
    this.planNext();
  }

  private planNext(): void {
    if (this.state === "closed") return;
    const behind = this.waiting.peek().length > 0 ? 1000 : this.options.every;
    this.timer = window.setTimeout(this.hurry, this.state === "wanted again" ? 0 : behind);
    this.state = "idle";
  }

  private async visit(): Promise<void> {
    const { path, token, luggage } = this.options;
    const { delivered, ...carried } = luggage?.() ?? {};
    const body: Visit = { ...carried, orders: this.waiting.peek().slice(0, ordersAVisit) };
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patience);
    try {
      const answer = await request<Latest<Game>>("POST", path, { token, body, signal: giveUp.signal });
      delivered?.();
      if (this.state !== "closed") batch(() => this.take(answer));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble.value = error;
    } finally {
      clearTimeout(timer);
    }
  }

  private take(answer: Latest<Game>): void {
    // A slow answer makes the server seem behind, and the clocks would stutter with each one.
    const ahead = answer.now - Date.now();
    if (ahead > this.ahead || ahead < this.ahead - 2000) this.ahead = ahead;
    this.latest.value = answer;
    this.trouble.value = undefined;
    for (const { id, error } of answer.receipts) {
      const order = this.waiting.peek().find((order) => order.id === id);
      this.waiting.value = this.waiting.peek().filter((other) => other !== order);
      // A stale order is one that a teammate got in before.
      if (order && error && error.code !== "stale") this.options.onRefusal(order, error);
      this.listeners.get(id)?.(!error);
      this.listeners.delete(id);
    }
    this.remember();
  }

  private remember(): void {
    const kept: Kept<Game> = { latest: this.latest.peek(), waiting: this.waiting.peek(), ahead: this.ahead };
    if (this.options.memory) browserMemory.set(this.options.memory, JSON.stringify(kept));
  }
}
