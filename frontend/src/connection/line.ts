import type { Down, Up } from "./protocol.gen";

/** The server pings every second or so, so this much silence means a dead line, however open it looks. */
const silenceLimit = 3000;

export interface Listener {
  /** Whatever is sent from now on follows the hello, in order. */
  opened(): void;
  received(message: Down): void;
  /** Called once, unless {@link Line.close} comes first. */
  lost(): void;
}

/** One attempt at a connection. It gives up if it hangs while connecting, or falls silent. */
export abstract class Line {
  /** Whether the server has ever answered on this line. */
  answered = false;
  protected closed = false;
  private watchdog = 0;

  constructor(protected readonly listener: Listener) {
    this.watch();
  }

  /** A message sent while the line is not open is dropped. */
  abstract send(message: Up): void;

  close(): void {
    this.closed = true;
    clearTimeout(this.watchdog);
  }

  protected receive(message: Down): void {
    if (this.closed) return;
    this.answered = true;
    this.watch();
    this.listener.received(message);
  }

  protected lose(): void {
    if (this.closed) return;
    this.close();
    this.listener.lost();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.lose(), silenceLimit);
  }
}
