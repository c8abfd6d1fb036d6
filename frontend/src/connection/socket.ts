import { Line, type Listener } from "./line";
import type { Down, Up } from "./protocol.gen";

/** A line over a WebSocket. */
export class Socket extends Line {
  private socket?: WebSocket;

  constructor(hello: Up, listener: Listener) {
    super(listener);
    try {
      this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
    } catch {
      setTimeout(() => this.lose()); // Some locked-down browsers have no sockets at all.
      return;
    }
    this.socket.onopen = () => {
      this.send(hello);
      listener.opened();
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data) as Down);
    this.socket.onclose = () => this.lose();
  }

  send(message: Up): void {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  override close(): void {
    super.close();
    this.socket?.close();
  }
}
