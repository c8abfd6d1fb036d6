import type { Down, Up } from "./protocol.gen";

/** The server pings every second or so, so this much silence means a dead socket, however open it looks. */
const silenceLimit = 3500;

export interface Listener {
  opened(): void;
  received(message: Down): void;
  /** Called once, unless {@link Socket.close} comes first. */
  lost(): void;
}

/** One attempt at a connection. It gives up on a socket that hangs while connecting, or falls silent. */
export class Socket {
  private readonly socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
  private watchdog = 0;

  constructor(private readonly listener: Listener) {
    this.socket.onopen = () => listener.opened();
    this.socket.onmessage = ({ data }) => {
      this.watch();
      listener.received(JSON.parse(data) as Down);
    };
    this.socket.onclose = () => this.lose();
    this.watch();
  }

  /** A message sent while the socket is not open is dropped. */
  send(message: Up): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.watchdog);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.lose(), silenceLimit);
  }

  private lose(): void {
    this.close();
    this.listener.lost();
  }
}
