import { request } from "./api";
import { Line, type Listener } from "./line";
import type { Down, PollStart, Up } from "./protocol.gen";

/** Keeps a request within the server's limit. */
const mostAtOnce = 8;

/**
 * A line made of plain requests, for a phone that cannot open a socket. There is one request at a time in each
 * direction, because the buzzer's roll call relies on messages arriving in order.
 */
export class Poll extends Line {
  private path?: string;
  private readonly outbox: Up[] = [];
  private posting = false;
  /** A browser allows only a few requests to a server at once, so those of a dead line must not linger. */
  private readonly requests = new AbortController();

  constructor(hello: Up, listener: Listener) {
    super(listener);
    this.listen(hello).catch(() => this.lose());
  }

  send(message: Up): void {
    if (!this.path || this.closed) return;
    this.outbox.push(message);
    if (!this.posting) this.post(this.path).catch(() => this.lose());
  }

  override close(): void {
    super.close();
    this.requests.abort();
  }

  private async listen(hello: Up): Promise<void> {
    const { signal } = this.requests;
    const { line, farewell } = await request<PollStart>("POST", "/api/poll", { body: hello, signal });
    if (farewell) return this.receive(farewell);
    this.path = `/api/poll/${line}`;
    this.listener.opened();
    for (let turn = 0; !this.closed; turn++) {
      for (const message of await request<Down[]>("GET", `${this.path}?turn=${turn}`, { signal }))
        this.receive(message);
    }
  }

  private async post(path: string): Promise<void> {
    this.posting = true;
    while (this.outbox.length > 0) {
      await request("POST", path, { body: this.outbox.splice(0, mostAtOnce), signal: this.requests.signal });
    }
    this.posting = false;
  }
}
